import * as check from "./check.js";
import { build, wrap } from "./dictionary.js";
import { decode } from "./instance.js";
import type { Ladders } from "./ladders.js";
import { callTool } from "./tools.js";

/** The names of the judges' formats, such as "leetcode-126". */
export function formats(): string[] {
  return callTool("formats", [], 0) as string[];
}

/** The judge's exact output for a case, which may be pasted from the statement. It has up to 16 MiB. */
export function solveCase(format: string, input: string): string {
  return decode(callOn("solve_case", format, input) as Uint8Array);
}

/** Every shortest ladder of the first pair of a case, by the judge's rules. */
export function caseLadders(format: string, input: string): Ladders {
  // The words on the ladders have the same shortest ladders, and with no words there are none.
  const words = callOn("case_words", format, input) as string[];
  return wrap(build({ entries: [[], words] }, {})).solve(words[0] ?? "a", words.at(-1) ?? "a", {
    require: "both",
  });
}

function callOn(name: string, format: string, input: string): unknown {
  return callTool(name, [check.text(format, "format"), check.text(input, "input")], input.length);
}
