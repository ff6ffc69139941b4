// The choice among the visitor's own lists.

import { addressOf } from "../address.js";
import { byId, element, fill, onPress, setText, setValue } from "../dom.js";
import { addList, forget, nameOf, titled, useList } from "../lists.js";
import { state, type State } from "../model.js";
import { withChoices } from "../settings.js";
import { quoted } from "../text.js";
import type { Source } from "../worker/lists.js";

const chooser = byId<HTMLSelectElement>("list");

const chosen = (): Source | undefined => state.lists.find(({ id }) => id === chooser.value);

export function drawLists({ address, lists, forgotten }: State): void {
  const { list: used } = address.query;
  const saved = titled(lists);
  const isKnown = lists.some(({ id }) => id === used?.id);
  const options = [["English", ""], ...saved.map(({ list, title }) => [title, list.id])];
  if (used && !isKnown)
    options.push([`${withChoices(used.name, used.settings)} (missing)`, used.id]);
  fill("list", options.join(), () => options.map(([title, id]) => new Option(title, id)));
  setValue("list", used?.id ?? "");
  byId("forget").hidden = !isKnown;

  // Whoever comes back another day starts in English, and should see their own lists.
  const links = (used ? [] : saved).map(({ list, title }) => {
    const query = { ...address.query, list: nameOf(list) };
    return [title, addressOf({ ...address, query, page: 1n, moment: 0 })] as const;
  });
  const link = ([title, href]: readonly [string, string]): HTMLElement =>
    Object.assign(element("a", "", title), { href });
  fill("own-lists", links.join(), () =>
    links.length > 0 ? ["Your lists", ...links.map(link)] : [],
  );

  byId("forgotten").hidden = !forgotten;
  setText("forgotten-name", forgotten ? `${quoted(forgotten.name)} is forgotten.` : "");
}

chooser.addEventListener("change", () => useList(chosen()));
onPress("forget", () => {
  const list = chosen();
  if (list) void forget(list);
  chooser.focus();
});
onPress("restore", () => {
  if (state.forgotten) void addList(state.forgotten);
  byId("options-title").focus();
});
