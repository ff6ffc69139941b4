import * as check from "./check.js";
import { build, type Dictionary, type DictionaryOptions, wrap } from "./dictionary.js";
import * as data from "./generated/english.js";
import { EXTRAS } from "./held.js";

/** The list's copyright notice. Its terms ask for it in every copy of the list. */
export const notice: string = data.notice;

export interface EnglishOptions extends Omit<DictionaryOptions, "numbersFrom" | "allowCoarse"> {
  /** Keeps only the words of this length, which is quicker. */
  letters?: number | undefined;
}

/**
 * The built-in English list, in lower case. A word's number says how familiar it is, from 5 down to
 * 1, or 0 if a game hides it. It spells the words of each query as the command does, unless
 * `normalize` is false.
 */
export function english(options: EnglishOptions = {}): Dictionary {
  check.options(options, ["letters", "steps", "normalize", ...EXTRAS]);
  const letters = check.optional(check.size, options.letters, "letters");
  const words: string[] = [];
  const numbers: number[] = [];
  let word = "";
  // Each word comes as a capital that says how much of the last to keep, and then its own letters.
  for (const [at, part] of data.words.split(/(?=[A-Z])/).entries()) {
    word = word.slice(0, part.charCodeAt(0) - "A".charCodeAt(0)) + part.slice(1);
    if (letters === undefined || word.length === letters) {
      words.push(word);
      numbers.push(Number(data.numbers[at]));
    }
  }
  const list = { entries: { words, numbers }, letters, hidden: data.hidden };
  return wrap(build(list, { ...options, normalize: options.normalize ?? true }));
}
