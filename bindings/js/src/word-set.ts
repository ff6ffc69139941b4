import * as check from "./check.js";
import type { Held } from "./held.js";
import { Kept } from "./kept.js";
import type { Made } from "./operations.js";

/**
 * Words to `avoid` in many queries or games, which are then looked up only once. To another
 * dictionary it is an iterable like any other.
 */
export class WordSet implements Iterable<string> {
  /** @internal */
  readonly kept: Kept;
  readonly #words: string[];

  /** @internal */
  constructor(held: Held, words: Iterable<string>) {
    this.#words = check.words(words, "words");
    const make = (): Made => held.call("word_set", { avoid: this.#words });
    this.kept = new Kept(held, make(), make, "lasting");
  }

  [Symbol.iterator](): Iterator<string> {
    return this.#words.values();
  }

  /** For `JSON.stringify`: the words. */
  toJSON(): string[] {
    return [...this];
  }
}
