import { Masker } from "./coarse.js";
import { page, type Question, solveQuestion } from "./solve.js";
import { type Moment, momentsOf, type WordSet } from "./story.js";

const SHOWN_WORDS = 60;
const MOST_LEVELS = 100;

export interface Story {
  /** There are none if the ends alone give the answer. */
  moments: Moment[];
  notes: string[];
  count: bigint;
  length: number;
  /** Solve's first page. */
  ladders: string[][];
  /** How many of the words that it has to show are coarse. */
  coarse: number;
}

export async function watch(query: Question, showsCoarse: boolean): Promise<Story> {
  const { words, rules, found, notes } = await solveQuestion(query);
  const layers = found.layers();
  const masker = new Masker([query.from, query.to], showsCoarse);
  const setOf = (all: string[]): WordSet => ({
    size: all.length,
    some: masker.words(all.slice(0, SHOWN_WORDS)),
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
  const search = {
    begin: distances.word,
    end: found.nth(0)?.at(-1) ?? query.to.trim(),
    count: found.count,
    turns: levels.map(({ fromBegin, meets, words }) => ({ fromBegin, meets, found: setOf(words) })),
    layers: layers.map(setOf),
    oneWay,
  };
  for (const layer of layers) masker.words(layer);
  const moments = levels.length > 0 ? momentsOf(search) : [];
  return {
    moments,
    notes,
    count: found.count,
    length: found.length,
    ladders: await page(query, 1n, showsCoarse),
    coarse: masker.coarse.size,
  };
}
