// Shows words and ladders, with each new letter marked.

import { element } from "./dom.js";

/** The place of the letter that was changed or added, or -1. */
function newPlace(letters: string[], before: string | undefined): number {
  const old = [...(before ?? "")];
  if (old.length === 0 || old.length > letters.length) return -1;
  return letters.findIndex((letter, at) => letter !== old[at]);
}

export function spelled(word: string, before?: string, className = ""): HTMLElement {
  const letters = [...word];
  const marked = newPlace(letters, before);
  const parts = letters.map((letter, at) => element(at === marked ? "mark" : "span", "", letter));
  return element("span", className, ...parts);
}

export function rungs(ladder: string[]): HTMLElement {
  const row = element("span", "rungs");
  // The spaces are for copying and for screen readers.
  for (const [at, word] of ladder.entries()) row.append(spelled(word, ladder[at - 1]), " ");
  return row;
}
