import type { Query } from "../address.js";
import { solveQuery } from "./solve.js";

const SHOWN_WORDS = 60;
const MOST_LEVELS = 100;

/** A set's size, and as many of its words as are shown. */
export interface WordSet {
  size: number;
  some: string[];
}

export interface Turn {
  fromBegin: boolean;
  meets: boolean;
  found: WordSet;
}

export interface Search {
  begin: string;
  end: string;
  count: bigint;
  notes: string[];
  turns: Turn[];
  /** The words that some shortest ladder has at each place. */
  layers: WordSet[];
  /** The size of each level of a search from the beginning alone. */
  oneWay: number[];
}

export function watch(query: Query): Search {
  const { words, rules, found, notes } = solveQuery(query);
  // Nobody asked for these words, so coarse ones are counted but not shown.
  const setOf = (all: string[]): WordSet => ({
    size: all.length,
    some: all.slice(0, SHOWN_WORDS).filter((word) => words.number(word) !== 0),
  });
  const levels = words.trace(query.from, query.to, rules);
  // A one-way search stops at the ladder's length. With no ladder it goes on to the last word.
  const distances = words.distances(query.from, { ...rules, maxLength: found.length || undefined });
  const sizes = [...distances.histogram().values()];
  // Like ours, its last turn looks only for the other end.
  const oneWay = found.count > 0n ? [...sizes.slice(0, found.length - 1), 1] : sizes;
  if (Math.max(levels.length, oneWay.length) > MOST_LEVELS) {
    throw new Error(`This search has over ${MOST_LEVELS} levels, which is too many to draw.`);
  }
  return {
    begin: distances.word,
    end: found.nth(0)?.at(-1) ?? query.to.trim(),
    count: found.count,
    notes,
    turns: levels.map(({ fromBegin, meets, words }) => ({ fromBegin, meets, found: setOf(words) })),
    layers: found.layers().map(setOf),
    oneWay,
  };
}
