// Coarse words are counted like any others, but are masked until the visitor asks for them.

import { Dictionary } from "wordladder";

import { MASK } from "../text.js";

/** A list with no numbers hides the coarse words and no others. */
const unnumbered = new Dictionary([]);

/** Masks the words of one answer, and remembers which were coarse. */
export class Masker {
  readonly coarse = new Set<string>();
  readonly #typed: string[];
  readonly #showsCoarse: boolean;

  /** What the visitor typed is never masked. */
  constructor(typed: string[], showsCoarse: boolean) {
    this.#typed = typed.map((word) => word.trim().toLowerCase());
    this.#showsCoarse = showsCoarse;
  }

  words(words: string[]): string[] {
    return words.map((word) => this.#word(word));
  }

  /** The library draws each word as a `text`, in which some letters are marked up. */
  picture(svg: string): string {
    return svg.replace(/(<text[^>]*>)(.*?)(?=<\/text>)/g, (all, tag: string, marked: string) => {
      const word = marked.replace(/<[^>]*>/g, "");
      const shown = this.#word(word);
      return shown === word ? all : tag + shown;
    });
  }

  #word(word: string): string {
    if (!unnumbered.hides(word) || this.#typed.includes(word.toLowerCase())) return word;
    this.coarse.add(word);
    return this.#showsCoarse ? word : MASK.repeat(word.length);
  }
}
