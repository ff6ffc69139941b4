import * as check from "./check.js";
import { mapOf } from "./json.js";
import { Kept } from "./kept.js";
import type { Held } from "./held.js";
import { Ladders } from "./ladders.js";
import { RULES, rulesOf } from "./rules.js";
import type { Review, Rules } from "./types.js";

/**
 * For each word that has a ladder to one word, the words in the shortest. It reads like a Map, in
 * which that word comes first and the rest by length and then text.
 */
export class Distances implements Iterable<[string, number]> {
  /** The word that all the ladders lead to. */
  readonly word: string;
  readonly size: number;
  readonly #kept: Kept;
  #histogram: [number, number][] | undefined;

  /** @internal */
  constructor(words: Held, word: string, rules: Rules) {
    const request = {
      word: check.text(word, "word"),
      ...rulesOf(words, check.options(rules, RULES)),
    };
    const made = words.call("distances", request, check.timeout(rules.timeoutMs));
    this.#kept = new Kept(words, made, () => words.call("distances", request));
    this.word = made.word;
    this.size = made.size;
  }

  get(word: string): number | undefined {
    return this.#kept.call("distance", { word: check.text(word, "word") }) || undefined;
  }

  has(word: string): boolean {
    return this.get(word) !== undefined;
  }

  /** The words in a shortest ladder from `word`, listed or not, or 0. */
  length(word: string): number {
    return this.#kept.call("length_from", { word: check.text(word, "word") });
  }

  /** Every neighbour of `word` that is one step nearer, sorted. */
  hints(word: string): string[] {
    return this.#kept.call("hints", { word: check.text(word, "word") });
  }

  /** Every shortest ladder from `begin`. */
  ladders(begin: string): Ladders {
    const request = { begin: check.text(begin, "begin") };
    return new Ladders(this.#kept.words, () => this.#kept.call("ladders_from", request));
  }

  /** How many words have each length. */
  histogram(): Map<number, number> {
    return mapOf((this.#histogram ??= this.#kept.call("histogram", {})));
  }

  /** Reviews a game whose player has `played` these words, the given first one included. */
  review(played: Iterable<string>): Review {
    return this.#kept.call("review", { played: check.words(played, "played") });
  }

  /** For `JSON.stringify`. */
  toJSON(): { word: string; size: number; lengths: Record<string, number> } {
    return { word: this.word, size: this.size, lengths: Object.fromEntries(this) };
  }

  [Symbol.iterator](): Iterator<[string, number]> {
    return this.#kept.call("by_distance", {}).values();
  }
}
