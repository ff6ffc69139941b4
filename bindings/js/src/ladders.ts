import * as check from "./check.js";
import type { Held } from "./held.js";
import { Kept, type Made } from "./kept.js";
import type { Seeded, Steps } from "./types.js";

/** Listing fetches about this many words at a time, once it has gone on for a while. */
const PAGE_WORDS = 8192;
const FIRST_PAGE = 16;

type MadeLadders = Made<[length: number, count: string]>;

/**
 * Every shortest ladder between two words, held as a graph: small, however many they are.
 * Iterating gives them lazily, in lexicographic order by code point.
 */
export class Ladders implements Iterable<string[]> {
  /** The words in each ladder, or 0 if there is none. */
  readonly length: number;
  /** The exact number of ladders. */
  readonly count: bigint;
  readonly #kept: Kept;

  /** @internal */
  constructor(words: Held, make: (timeoutMs?: number) => unknown, timeoutMs?: number) {
    const made = make(timeoutMs) as MadeLadders;
    this.#kept = new Kept(words, made, make as () => Made);
    this.length = made[2];
    this.count = BigInt(made[3]);
  }

  /** The ladder at this place, without listing those before it. The first is 0, and the last is -1. */
  nth(place: number | bigint): string[] | null {
    const given = check.bigint(place, "place");
    const fromFirst = given < 0n ? given + this.count : given;
    if (fromFirst < 0n || fromFirst >= this.count) return null;
    return this.#kept.call("nth", [String(fromFirst)]) as string[];
  }

  /** `n` independent, uniformly random ladders, or none if there are none. */
  sample(n: number, options: Seeded = {}): string[][] {
    const { seed, timeoutMs } = check.options(options, ["seed", "timeoutMs"]);
    const values = [check.seed(seed), check.size(n, "n")];
    return this.#kept.call("sample", values, check.timeout(timeoutMs)) as string[][];
  }

  /** The ladder whose inner words have the greatest total weight. Ties go to the first. */
  heaviest(weight: (word: string) => number): string[] | null {
    return this.#kept.call("heaviest", [], Infinity, check.callback(weight, "weight")) as
      string[] | null;
  }

  /** For each place in a ladder, the words that some ladder has there, sorted. */
  layers(): string[][] {
    return this.#kept.call("layers") as string[][];
  }

  /** Each step that lies on some ladder: the edges of its graph. */
  steps(): [string, string][] {
    return this.#kept.call("steps") as [string, string][];
  }

  *[Symbol.iterator](): Generator<string[], undefined> {
    let listed = 0;
    const start = (): Made => this.#kept.call("walk", [listed]) as Made;
    const walk = new Kept(this.#kept.words, start(), start);
    const largestPage = Math.ceil(PAGE_WORDS / this.length);
    try {
      while (listed < this.count) {
        const page = walk.call("page", [Math.min(FIRST_PAGE + listed, largestPage)]) as string[][];
        listed += page.length;
        yield* page;
      }
    } finally {
      walk.drop();
    }
  }

  /** @internal As `Call::ladders` reads them. */
  asArguments(): [words: string[], steps: Steps] {
    return [this.layers().flat(), this.#kept.words.steps];
  }

  /** @internal */
  handleBeside(words: Held): number {
    if (words.instance === this.#kept.words.instance) return this.#kept.handle;
    const values = this.asArguments();
    return new Ladders(words, () => words.call("ladders_of", values)).#kept.handle;
  }
}

/** @internal */
export function checkLadders(found: unknown): Ladders {
  if (found instanceof Ladders) return found;
  throw check.wrongType("found", "the result of solve", found);
}
