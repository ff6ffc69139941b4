import { type Dictionary, LadderError, type Ladders, type Rules, type Steps } from "wordladder";
import { svg } from "wordladder/draw";

import type { Query } from "../address.js";
import { counted, quoted } from "../text.js";
import { Masker } from "./coarse.js";
import { QUERY_MS, type Source, wordsOf } from "./lists.js";

const PAGE_LADDERS = 10;
/** Very long ladders get shorter pages. */
const PAGE_WORDS = 2000;
const MOST_NAMED = 5;
const AVOID_BOX = "Words to avoid";

export interface Question extends Omit<Query, "list"> {
  source: Source | undefined;
}

export interface Solved {
  count: bigint;
  length: number;
  notes: string[];
  svg: string | null;
  pages: bigint;
  /** How many words of the ladders are coarse. */
  coarse: number;
}

interface Found {
  words: Dictionary;
  rules: Rules;
  found: Ladders;
  notes: string[];
}

/** So that turning a page does not solve again. */
let last: (Found & { key: string }) | undefined;

function wordsFor({ source, moves }: Question): Promise<Dictionary> {
  if (moves.length === 0)
    throw new Error("Allow at least one kind of step, under Rules and word list.");
  return wordsOf(source, moves.join() as Steps);
}

export async function solveQuestion(question: Question): Promise<Found> {
  const key = JSON.stringify(question);
  if (last?.key === key) return last;
  const ends = [question.from.trim(), question.to.trim()] as const;
  if (ends.includes("")) throw new Error("Type a word in each box.");
  if (ends.some((word) => /\s/.test(word))) throw new Error("Type just one word in each box.");
  const words = await wordsFor(question);
  const avoid = question.avoid.split(/[\s,;]+/).filter(Boolean);
  const rules = { avoid, timeoutMs: QUERY_MS };
  inBox("From", () => words.length(ends[0], ends[0]));
  inBox("To", () => words.length(ends[1], ends[1]));
  const needless = inBox(AVOID_BOX, () => unlisted(words, avoid, ", so it makes no difference"));
  const found = words.solve(...ends, rules);
  const notes = [
    ...unlisted(words, ends, found.count > 0n ? ", but a ladder’s ends need not be" : ""),
    ...(found.count > 0n ? [] : [whyNone(words, question, rules)]),
    ...(needless.length > 0 ? [`${AVOID_BOX}:`, ...needless] : []),
  ];
  last = { key, words, rules, found, notes };
  return last;
}

/** If what was typed in a box is refused, the message names that box. */
function inBox<T>(box: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof LadderError && error.kind === "invalid-word")) throw error;
    throw new Error(`${box}: ${error.message}.`, { cause: error });
  }
}

function unlisted(words: Dictionary, typed: readonly string[], comment: string): string[] {
  const missing = [...new Set(typed)].filter((word) => !words.has(word));
  const notes = missing
    .slice(0, MOST_NAMED)
    .map((word) => `${quoted(word)} is not in the list${comment}.`);
  return missing.length > MOST_NAMED
    ? [...notes, `Nor are ${missing.length - MOST_NAMED} more.`]
    : notes;
}

function whyNone(words: Dictionary, question: Question, rules: Rules): string {
  const [from, to] = [question.from.trim(), question.to.trim()];
  const [letters, wanted] = [from, to].map((word) => [...word.normalize()].length);
  if (!question.moves.includes("resize") && letters !== wanted) {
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

const pageSize = (found: Ladders): bigint =>
  BigInt(Math.min(PAGE_LADDERS, Math.ceil(PAGE_WORDS / found.length)));

export async function solve(question: Question, showsCoarse: boolean): Promise<Solved> {
  const { found, notes } = await solveQuestion(question);
  const { count, length } = found;
  const pages = (count + pageSize(found) - 1n) / pageSize(found);
  const masker = new Masker([question.from, question.to], showsCoarse);
  for (const layer of found.layers()) masker.words(layer);
  const picture = pictureOf(found);
  const svg = picture && masker.picture(picture);
  return { count, length, notes, svg, pages, coarse: masker.coarse.size };
}

export async function page(
  question: Question,
  number: bigint,
  showsCoarse: boolean,
): Promise<string[][]> {
  const { found } = await solveQuestion(question);
  const size = pageSize(found);
  const ladders = Array.from({ length: Number(size) }, (_, at) =>
    found.nth((number - 1n) * size + BigInt(at)),
  );
  const masker = new Masker([question.from, question.to], showsCoarse);
  return ladders.filter((ladder) => ladder !== null).map((ladder) => masker.words(ladder));
}

export async function randomPair(question: Question): Promise<{ from: string; to: string }> {
  const words = await wordsFor(question);
  // The numbers of a visitor's list may mean anything, so they rule no pair out.
  const taste = question.source ? {} : { length: [5, 8] as const, minNumber: 3, clean: true };
  const [puzzle] = words.puzzles(1, { ...taste, timeoutMs: QUERY_MS });
  return { from: puzzle?.begin ?? "", to: puzzle?.end ?? "" };
}
