import * as check from "./check.js";
import type { Held } from "./held.js";
import { countAsDigits } from "./json.js";
import { Kept } from "./kept.js";
import type { LaddersAsWords, Made, MadeLadders } from "./operations.js";
import type { Seeded } from "./types.js";

/** Listing fetches about this many words at a time, once it has gone on for a while. */
const PAGE_WORDS = 8192;
const FIRST_PAGE = 64;

/**
 * Every shortest ladder between two words, held as a graph: small, however many they are.
 * Iterating gives them lazily, in lexicographic order by code point.
 */
export class Ladders implements Iterable<string[]> {
  /** The words in each ladder, or 0 if there is none. */
  readonly length: number;
  /** The exact number of ladders. */
  readonly count: bigint;
  /** How many words the search reached, or 0 if there was none. It may differ between releases. */
  readonly wordsVisited: number;
  readonly #kept: Kept;

  /** @internal */
  constructor(words: Held, make: (timeoutMs?: number) => MadeLadders, timeoutMs?: number) {
    const made = make(timeoutMs);
    this.#kept = new Kept(words, made, make);
    this.length = made.length;
    this.count = BigInt(made.count < Infinity ? made.count : this.#kept.call("count", {}));
    this.wordsVisited = made.visited;
  }

  /** The ladder at this place, without listing those before it. The first is 0, and the last is -1. */
  nth(place: number | bigint): string[] | null {
    const given = check.bigint(place, "place");
    const fromFirst = given < 0n ? given + this.count : given;
    if (fromFirst < 0n || fromFirst >= this.count) return null;
    return this.#kept.call("nth", { place: String(fromFirst) });
  }

  /** `n` independent, uniformly random ladders, or none if there are none. */
  sample(n: number, options: Seeded = {}): string[][] {
    const { seed, timeoutMs } = check.options(options, ["seed", "timeoutMs"]);
    const request = { seed: check.seed(seed), n: check.size(n, "n") };
    return this.#kept.call("sample", request, check.timeout(timeoutMs));
  }

  /** The ladder whose inner words have the greatest total weight. Ties go to the first. */
  heaviest(weight: (word: string) => number): string[] | null {
    return this.#kept.call("heaviest", {}, Infinity, check.callback(weight, "weight"));
  }

  /** For each place in a ladder, the words that some ladder has there, sorted. */
  layers(): string[][] {
    return this.#kept.call("layers", {});
  }

  /** Each step that lies on some ladder: the edges of its graph. */
  steps(): [string, string][] {
    return this.#kept.call("steps", {});
  }

  /** For `JSON.stringify`. The ladders may be billions, so add those that you want yourself. */
  toJSON(): { length: number; count: string } {
    return countAsDigits.call(this);
  }

  *[Symbol.iterator](): Generator<string[], undefined> {
    let listed = 0;
    let words: string[] = [];
    const start = (): Made => {
      const [handle, bytes, all] = this.#kept.call("walk", { listed });
      words = all;
      return { handle, bytes };
    };
    const walk = new Kept(this.#kept.words, start(), start);
    const largestPage = Math.ceil(PAGE_WORDS / this.length);
    try {
      while (listed < this.count) {
        const page = walk.call("page", { n: Math.min(FIRST_PAGE + listed, largestPage) });
        const places = new DataView(page.buffer);
        for (let at = 0; at < page.length; listed++) {
          const ladder = new Array<string>(this.length);
          for (let place = 0; place < ladder.length; place++, at += 4) {
            ladder[place] = words[places.getUint32(at, true)] as string;
          }
          yield ladder;
        }
      }
    } finally {
      walk.drop();
    }
  }

  /** @internal */
  asWords(): LaddersAsWords {
    return { words: this.layers().flat(), steps: this.#kept.words.steps };
  }

  /** @internal */
  handleBeside(words: Held): number {
    if (words.instance === this.#kept.words.instance) return this.#kept.handle;
    const request = this.asWords();
    return new Ladders(words, () => words.call("ladders_of", request)).#kept.handle;
  }
}

/** @internal */
export function checkLadders(found: unknown): Ladders {
  if (found instanceof Ladders) return found;
  throw check.wrongType("found", "the result of solve", found);
}
