import * as check from "./check.js";
import { build, wrap } from "./dictionary.js";
import type { Ladders } from "./ladders.js";
import { callTool } from "./tools.js";
import type { Remark } from "./types.js";
import { decode } from "./utf8.js";

/** The names of the judges' formats, such as "leetcode-126". */
export function formats(): string[] {
  return callTool("formats", {}, 0);
}

/** The judge's exact output for a case, which may be pasted from the statement. It has up to 16 MiB. */
export function solveCase(format: string, input: string): string {
  return decode(callTool("solve_case", caseOf(format, input), input.length));
}

/** Every shortest ladder of the first pair of a case, by the judge's rules. */
export function caseLadders(format: string, input: string): Ladders {
  // The words on the ladders have the same shortest ladders, and with no words there are none.
  const words = callTool("case_words", caseOf(format, input), input.length);
  return wrap(build({ entries: { words, numbers: [] } }, {})).solve(
    words[0] ?? "a",
    words.at(-1) ?? "a",
    {
      require: "both",
    },
  );
}

/** For each case: whether each answer that was pasted with it is right, and which words look mistyped. */
export function caseRemarks(format: string, input: string): Remark[][] {
  return callTool("case_remarks", caseOf(format, input), input.length);
}

function caseOf(format: string, input: string): { format: string; input: string } {
  return { format: check.text(format, "format"), input: check.text(input, "input") };
}
