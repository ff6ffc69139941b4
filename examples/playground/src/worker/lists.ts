// The word list in use. Each rule for a step has an index of its own, made when first needed.

import { type Dictionary, LadderError, type Steps } from "wordladder";
import { english } from "wordladder/english";
import { read } from "wordladder/read";

import type { Query } from "../address.js";

export const QUERY_MS = 5_000;
const INDEXING_MS = 60_000;
const MOST_MEBIBYTES = 100;

type List = (steps: Steps) => Dictionary;

export interface Source {
  file: File;
  encoding: string | undefined;
  column: string | undefined;
}

function remembered(make: List): List {
  const made: Partial<Record<Steps, Dictionary>> = {};
  return (steps) => (made[steps] ??= make(steps));
}

export const builtIn = remembered((steps) => english({ steps, normalize: true }));
export let wordsFor = builtIn;

async function listIn({ file, encoding, column }: Source): Promise<List> {
  if (file.size > MOST_MEBIBYTES * 2 ** 20) {
    throw new Error(`${file.name} is over ${MOST_MEBIBYTES} MiB. Use the wordladder command.`);
  }
  const bytes = await file.arrayBuffer();
  const options = { name: file.name, encoding, column, timeoutMs: INDEXING_MS };
  return remembered((steps) => read(bytes, { ...options, steps }));
}

/** If the file cannot be read, the list in use stays. */
export async function useList(
  source: Source | undefined,
  { from, to, steps }: Query,
): Promise<{ size: number; notes: string[]; hasEnds: boolean }> {
  const list = source ? await listIn(source) : builtIn;
  const words = list(steps);
  wordsFor = list;
  const hasEnds = isListed(words, from) && isListed(words, to);
  return { size: words.size, notes: words.notes, hasEnds };
}

function isListed(words: Dictionary, text: string): boolean {
  try {
    return words.has(text);
  } catch (error) {
    if (error instanceof LadderError && error.kind === "invalid-word") return false;
    throw error;
  }
}

export function randomPair(steps: Steps): { from: string; to: string } {
  const words = wordsFor(steps);
  const taste = wordsFor === builtIn ? { length: [5, 8] as const, minNumber: 3 } : {};
  const [puzzle] = words.puzzles(1, { ...taste, clean: true, timeoutMs: QUERY_MS });
  return { from: puzzle?.begin ?? "", to: puzzle?.end ?? "" };
}
