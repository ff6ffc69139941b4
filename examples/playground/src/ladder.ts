// Shows words and ladders, with each new letter marked.

import { element } from "./dom.js";
import { MASK } from "./text.js";

/** The places of the letters that were changed, moved or added. */
function newPlaces(letters: string[], before: string | undefined): number[] {
  const old = [...(before ?? "")];
  if (old.length === 0 || old.length > letters.length) return [];
  if (letters[0] === MASK || old[0] === MASK) return [];
  const differing = [...letters.keys()].filter((at) => letters[at] !== old[at]);
  return old.length === letters.length ? differing : differing.slice(0, 1);
}

export function spelled(word: string, before?: string, className = ""): HTMLElement {
  const letters = [...word];
  const marked = newPlaces(letters, before);
  const parts = letters.map((letter, at) =>
    element(marked.includes(at) ? "mark" : "span", "", letter),
  );
  return element("span", className, ...parts);
}

export function rungs(ladder: string[]): HTMLElement {
  const row = element("span", "rungs");
  // The spaces are for copying and for screen readers.
  for (const [at, word] of ladder.entries()) row.append(spelled(word, ladder[at - 1]), " ");
  return row;
}

export const rowsOf = (ladders: string[][]): HTMLElement[] =>
  ladders.map((ladder) => element("li", "", rungs(ladder)));
