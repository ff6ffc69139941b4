import { type Dictionary, LadderError, type Ladders, type Rules } from "wordladder";
import { svg } from "wordladder/draw";

import type { Query } from "../address.js";
import { counted, quoted } from "../text.js";
import { QUERY_MS, wordsFor } from "./lists.js";

const PAGE_LADDERS = 10;
/** Very long ladders get shorter pages. */
const PAGE_WORDS = 2000;

export interface Solved {
  count: bigint;
  length: number;
  notes: string[];
  svg: string | null;
  page: bigint;
  pages: bigint;
  ladders: string[][];
}

export interface Asked {
  words: Dictionary;
  rules: Rules;
  found: Ladders;
  notes: string[];
}

export function solveQuery({ from, to, steps, avoid }: Query): Asked {
  const ends = [from.trim(), to.trim()];
  if (ends.includes("")) throw new Error("Type a word in each box.");
  if (ends.some((word) => /\s/.test(word))) throw new Error("Type just one word in each box.");
  const words = wordsFor(steps);
  const rules = { avoid: avoid.split(/[\s,;]+/).filter(Boolean), timeoutMs: QUERY_MS };
  const found = words.solve(from, to, rules);
  const notes = ends
    .filter((word) => !words.has(word))
    .map((word) => `${quoted(word)} is not in the list, but a ladder’s ends need not be.`);
  const reason = found.count === 0n ? whyNone(words, ends, rules) : undefined;
  return { words, rules, found, notes: reason ? [reason] : notes };
}

function whyNone(words: Dictionary, [from = "", to = ""]: string[], rules: Rules): string {
  const [letters, wanted] = [from, to].map((word) => [...word.normalize()].length);
  if (words.steps === "change" && letters !== wanted) {
    const sizes = `${quoted(from)} has ${counted(letters ?? 0, "letter")} and ${quoted(to)} has ${wanted}.`;
    return `${sizes} Make them the same, or let a step add or drop a letter, under Rules.`;
  }
  if (words.length(from, to, { ...rules, avoid: [] }) > 0) {
    return "Every way has a word that is to be avoided.";
  }
  const alone = [from, to].find((word) => words.neighbors(word).length === 0);
  if (alone) return `No word of the list is one step from ${quoted(alone)}.`;
  return `No chain of the list’s words joins ${quoted(from)} to ${quoted(to)}.`;
}

export function pictureOf(found: Ladders): string | null {
  try {
    return found.count > 0n ? svg(found) : null;
  } catch (error) {
    if (error instanceof LadderError && error.kind === "too-large") return null;
    throw error;
  }
}

export function solve(query: Query): Solved {
  const { found, notes } = solveQuery(query);
  const { count, length } = found;
  const size = BigInt(Math.min(PAGE_LADDERS, Math.ceil(PAGE_WORDS / length)));
  const pages = (count + size - 1n) / size;
  const page = query.page < pages ? query.page : pages;
  const ladders: string[][] = [];
  for (let at = (page - 1n) * size; at < page * size; at++) {
    const ladder = found.nth(at);
    if (ladder) ladders.push(ladder);
  }
  return { count, length, notes, svg: pictureOf(found), page, pages, ladders };
}
