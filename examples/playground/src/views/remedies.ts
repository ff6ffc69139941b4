// Words the reader's messages for a visitor, with a button for each way to read the file.

import type { ListMessage } from "wordladder";

import { button, element } from "../dom.js";
import { ENCODINGS, isOffered, labelOf, type Settings } from "../settings.js";
import { digits, sentence } from "../text.js";

type Remedy = ListMessage["remedies"][number];
type Change = (changes: Settings) => void;

export function drawMessage(
  { text, line, remedies }: ListMessage,
  settings: Settings,
  change: Change,
): HTMLElement {
  const buttons = ({ option, value }: Remedy): HTMLElement[] => {
    const values = option === "encoding" ? Object.keys(ENCODINGS) : [value ?? true];
    return values
      .filter((value) => isOffered(option) && settings[option] !== value)
      .map((value) => button(labelOf(option, value), () => change({ [option]: value })));
  };
  const said = element("p", "", line === null ? sentence(text) : `Line ${digits(line)}: ${text}.`);
  return element("li", "", said, element("div", "controls", ...remedies.flatMap(buttons)));
}

export function drawChoice(option: string, value: string | boolean, change: Change): HTMLElement {
  const label = labelOf(option, value);
  const undo = button("Undo", () => change({ [option]: undefined }));
  undo.ariaLabel = `Undo: ${label}`;
  return element("li", "controls", `${label}.`, undo);
}
