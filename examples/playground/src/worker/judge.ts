import { caseLadders, solveCase } from "wordladder/judge";

import { pictureOf } from "./solve.js";

/** This and the package's limit on output bound the time, since a case takes no deadline. */
const MOST_CHARACTERS = 10_000_000;

export interface Judged {
  output: string;
  count: bigint;
  length: number;
  svg: string | null;
}

export function judge(format: string, input: string): Judged {
  if (!input.trim()) throw new Error("Paste a case: the first word, the last word and the list.");
  if (input.length > MOST_CHARACTERS) throw new Error("That case is too long for this page.");
  const output = solveCase(format, input);
  const found = caseLadders(format, input);
  return { output, count: found.count, length: found.length, svg: pictureOf(found) };
}
