import type { Remark } from "wordladder";
import { caseLadders, caseRemarks, solveCase } from "wordladder/judge";

import { pictureOf } from "./solve.js";

/** This and the package's limit on output bound the time, since a case takes no deadline. */
const MOST_CHARACTERS = 10_000_000;
/** This problem's rule for the ends is the loosest. */
const ANY_ENDS = "lintcode-121";

export interface Judged {
  output: string;
  count: bigint;
  length: number;
  svg: string | null;
  notes: string[];
  /** Those on each case. */
  remarks: Remark[][];
}

export function judge(format: string, input: string): Judged {
  if (!input.trim()) throw new Error("Paste a case: the first word, the last word and the list.");
  if (input.length > MOST_CHARACTERS) throw new Error("That case is too long for this page.");
  const output = solveCase(format, input);
  const remarks = caseRemarks(format, input);
  const found = caseLadders(format, input);
  const notes = found.count > 0n ? [] : [whyNone(input)];
  if (remarks.length > 1) notes.push("That is for the first of these cases.");
  return {
    output,
    count: found.count,
    length: found.length,
    svg: pictureOf(found),
    notes,
    remarks,
  };
}

function whyNone(input: string): string {
  return caseLadders(ANY_ENDS, input).count > 0n
    ? "In this problem a ladder’s last word must be in the list, and this one is not."
    : "No chain of the list’s words joins the two ends.";
}
