import * as check from "./check.js";
import { Kept, type Made } from "./kept.js";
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

  /** @internal */
  constructor(words: Held, word: string, rules: Rules) {
    const values = [check.text(word, "word"), ...rulesOf(check.options(rules, RULES))];
    const make = (timeoutMs?: number): Made<[string, number]> =>
      words.call("distances", values, timeoutMs) as Made<[string, number]>;
    const made = make(check.timeout(rules.timeoutMs));
    this.#kept = new Kept(words, made, make);
    [, , this.word, this.size] = made;
  }

  get(word: string): number | undefined {
    return (this.#kept.call("distance", [check.text(word, "word")]) as number) || undefined;
  }

  has(word: string): boolean {
    return this.get(word) !== undefined;
  }

  /** The words in a shortest ladder from `word`, listed or not, or 0. */
  length(word: string): number {
    return this.#kept.call("length_from", [check.text(word, "word")]) as number;
  }

  /** Every neighbour of `word` that is one step nearer, sorted. */
  hints(word: string): string[] {
    return this.#kept.call("hints", [check.text(word, "word")]) as string[];
  }

  /** Every shortest ladder from `begin`. */
  ladders(begin: string): Ladders {
    const values = [check.text(begin, "begin")];
    return new Ladders(this.#kept.words, () => this.#kept.call("ladders_from", values));
  }

  /** How many words have each length. */
  histogram(): Map<number, number> {
    return new Map(this.#kept.call("histogram") as [number, number][]);
  }

  /** Reviews a game whose player has `played` these words, the given first one included. */
  review(played: Iterable<string>): Review {
    return this.#kept.call("review", [check.words(played, "played")]) as Review;
  }

  [Symbol.iterator](): Iterator<[string, number]> {
    return (this.#kept.call("by_distance") as [string, number][]).values();
  }
}
