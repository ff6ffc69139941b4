// Says that an answer has coarse words, and lets the visitor see them.

import { byId, onPress, setText } from "../dom.js";
import { state, update } from "../model.js";
import { counted } from "../text.js";

const VIEWS = ["solve", "watch"] as const;

export function drawCoarse(view: (typeof VIEWS)[number], count: number, areShown: boolean): void {
  byId(`${view}-coarse`).hidden = count === 0;
  const fate = `${count === 1 ? "is" : "are"} ${areShown ? "shown" : "masked"}`;
  setText(`${view}-coarse-count`, `${counted(count, "coarse word")} ${fate}.`);
  setText(`${view}-coarse-switch`, `${areShown ? "Mask" : "Show"} ${count === 1 ? "it" : "them"}`);
}

for (const view of VIEWS)
  onPress(`${view}-coarse-switch`, () => update({ showsCoarse: !state.showsCoarse }));
