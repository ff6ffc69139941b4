import * as check from "./check.js";
import { Distances } from "./distances.js";
import { LadderError } from "./error.js";
import { entriesOf, EXTRAS, Held, type List } from "./held.js";
import { countAsDigits, withJson } from "./json.js";
import { checkLadders, Ladders } from "./ladders.js";
import type { MadeLadders, Query } from "./operations.js";
import { RULES, rulesOf } from "./rules.js";
import type * as types from "./types.js";
import { WordSet } from "./word-set.js";

export interface DictionaryOptions extends types.BuildOptions {
  /** Gives each word the number that it has there, such as in `english()`, and the rest none. */
  numbersFrom?: Dictionary | undefined;
}

const DICTIONARY_OPTIONS = ["steps", "normalize", "allowCoarse", "numbersFrom", ...EXTRAS] as const;

const PUZZLE_OPTIONS = [
  "letters",
  "length",
  "unique",
  "minNumber",
  "clean",
  "detour",
  "noPlurals",
  "ends",
  "end",
  "noRepeats",
  "seed",
  "timeoutMs",
] as const;

/** An immutable, indexed list of words. */
export class Dictionary implements Iterable<string> {
  /** @internal */
  readonly held: Held;

  /** Takes the words exactly as given, unless `normalize` is set. For a file, use `read`. */
  constructor(words: types.Words, options: DictionaryOptions = {}) {
    check.options(options, DICTIONARY_OPTIONS);
    this.held =
      words instanceof Held ? words : build({ entries: entriesOf(words, "words") }, options);
  }

  /**
   * Opens and checks a saved index, from `save` or `wordladder index`. It spells the words of each
   * query as the command does, unless `normalize` is false.
   */
  static open(bytes: Uint8Array | ArrayBuffer, options: { normalize?: boolean } = {}): Dictionary {
    const { normalize = true } = check.options(options, ["normalize"]);
    return wrap(Held.open(check.bytes(bytes, "bytes"), check.flag(normalize, "normalize")));
  }

  /** The saved index, which the command and the other languages open too. */
  save(): Uint8Array {
    this.held.call("check_doubt", {});
    return this.held.call("save", {});
  }

  /** A new dictionary with some words added and removed. Only the word lengths that change are built. */
  edited(edits: types.Edits): Dictionary {
    return wrap(this.held.edited(check.options(edits, ["add", "remove", ...EXTRAS])));
  }

  /** Those of `words` that are not listed, sorted: the ones that `edited` could not remove. */
  missing(words: Iterable<string>): string[] {
    return this.held.call("missing", { words: check.words(words, "words") });
  }

  get size(): number {
    return this.held.size;
  }

  get steps(): types.Steps {
    return this.held.steps;
  }

  /** The lengths that words have, ascending. */
  get wordLengths(): number[] {
    return [...this.held.wordLengths];
  }

  /** What was skipped in reading the list, tables or labels that were left out, and added words that are hidden. */
  get notes(): string[] {
    return [...this.held.notes];
  }

  /** Those of the `notes` that are about reading the list, each in parts. */
  get noteDetails(): types.ListMessage[] {
    return [...this.held.noteDetails];
  }

  /** The bytes that it holds. */
  get heapSize(): number {
    return this.held.call("heap_size", {});
  }

  has(word: string): boolean {
    return this.held.call("has", { word: check.text(word, "word") }) === 1;
  }

  /** Whether a game keeps `word` out of its hints and solutions. */
  hides(word: string): boolean {
    return this.held.call("hides", { word: check.text(word, "word") }) === 1;
  }

  /** The number that was listed with `word`. */
  number(word: string): number | null {
    const number = this.held.call("number", { word: check.text(word, "word") });
    return Number.isNaN(number) ? null : number;
  }

  /** Every word, sorted by code point. */
  [Symbol.iterator](): Iterator<string> {
    return this.held.call("entries", { withNumbers: false })[0].values();
  }

  /** For `JSON.stringify`: the words. To keep their numbers too, use `save`. */
  toJSON(): string[] {
    return [...this];
  }

  /** The listed words one step from `word`, sorted. */
  neighbors(word: string): string[] {
    return this.held.call("neighbors", { word: check.text(word, "word") });
  }

  /** `words`, made ready to be passed as `avoid` many times. */
  wordSet(words: Iterable<string>): WordSet {
    return new WordSet(this.held, words);
  }

  /** Every shortest ladder from `begin` to `end`. */
  solve(begin: string, end: string, rules: types.Rules = {}): Ladders {
    const { held } = this;
    const request = queryOf(this.held, begin, end, check.options(rules, RULES));
    const make = (timeoutMs?: number): MadeLadders => held.call("solve", request, timeoutMs);
    return new Ladders(held, make, check.timeout(rules.timeoutMs));
  }

  /** The words in a shortest ladder, or 0. It is faster than `solve`. */
  length(begin: string, end: string, rules: types.Rules = {}): number {
    const request = queryOf(this.held, begin, end, check.options(rules, RULES));
    return this.held.call("length", request, check.timeout(rules.timeoutMs));
  }

  /** The length and count of each pair. The rules, and the time, hold for each. */
  batch(
    pairs: Iterable<readonly [string, string]>,
    rules: types.Rules = {},
  ): { length: number; count: bigint }[] {
    const { avoid } = check.options(rules, RULES);
    const { avoid: given } = rulesOf(this.held, { avoid });
    const shared = { ...rules, avoid: given ? this.wordSet(given) : avoid };
    return check.list(pairs, "pairs").map((pair) => {
      const [begin, end, ...others] = check.words(pair, "a pair");
      if (begin === undefined || end === undefined || others.length > 0) {
        throw new LadderError("wrong-type", "a pair must be two words, begin and end");
      }
      const { length, count } = this.solve(begin, end, shared);
      return withJson({ length, count }, countAsDigits);
    });
  }

  /**
   * The ladders that repeat no word and are at most `slack` words longer than the shortest, shorter
   * ones first: all, or the first `limit`. With none, it throws "too-large" past two million words.
   */
  within(
    begin: string,
    end: string,
    slack: number,
    options: types.Rules & { limit?: number } = {},
  ): string[][] {
    const { limit, timeoutMs } = check.options(options, [...RULES, "limit"]);
    const request = {
      ...queryOf(this.held, begin, end, options),
      slack: check.size(slack, "slack"),
      limit: check.optional(check.size, limit, "limit"),
    };
    return this.held.call("within", request, check.timeout(timeoutMs));
  }

  /** A ladder of any length whose steps cost least. */
  cheapest(
    begin: string,
    end: string,
    options: types.CheapestOptions = {},
  ): { ladder: string[]; cost: number } | null {
    const { cost, timeoutMs } = check.options(options, ["cost", "require", "avoid", "timeoutMs"]);
    const price = check.optional(check.callback, cost, "cost");
    const request = { ...queryOf(this.held, begin, end, options), hasCost: price !== undefined };
    return this.held.call("cheapest", request, check.timeout(timeoutMs), price);
  }

  /** The search for all ladders, a level at a time. There are none if the ends alone give the answer. */
  trace(begin: string, end: string, rules: types.Rules = {}): types.Level[] {
    const request = queryOf(this.held, begin, end, check.options(rules, RULES));
    return this.held.call("trace", request, check.timeout(rules.timeoutMs));
  }

  /** How far every word is from `word`. */
  distances(word: string, rules: types.Rules = {}): Distances {
    return new Distances(this.held, word, rules);
  }

  /** Whether these words are a ladder and a shortest one, or else what their first fault is. */
  verify(ladder: Iterable<string>, options: Pick<types.Rules, "require"> = {}): types.Verdict {
    const { require = "none" } = check.options(options, ["require"]);
    const request = {
      ladder: check.words(ladder, "ladder"),
      require: check.text(require, "require"),
    };
    return this.held.call("verify", request);
  }

  /** The ladder whose inner words have the greatest sum of log(1 + number). */
  common(found: Ladders): string[] | null {
    return this.#rank("common", found);
  }

  /** The ladder whose rarest inner word has the greatest number. Ties go as with `common`. */
  familiar(found: Ladders): string[] | null {
    return this.#rank("familiar", found);
  }

  /** `n` random puzzles, with no pair of words twice. If the list has too few, it throws "no-puzzle". */
  puzzles(n: number, options: types.PuzzleOptions = {}): types.Puzzle[] {
    const { length, end } = check.options(options, PUZZLE_OPTIONS);
    const [shortest, longest] =
      typeof length === "object" ? check.list(length, "length") : [length, length];
    const request = {
      n: check.size(n, "n"),
      seed: check.seed(options.seed),
      unique: check.flag(options.unique, "unique"),
      noRepeats: check.flag(options.noRepeats, "noRepeats"),
      clean: check.flag(options.clean, "clean"),
      noPlurals: check.flag(options.noPlurals, "noPlurals"),
      detour: check.optional(check.size, options.detour, "detour"),
      ends: check.optional(check.words, options.ends, "ends"),
      letters: check.optional(check.size, options.letters, "letters"),
      lengths:
        length === undefined
          ? undefined
          : [shortest, longest].map((it) => check.size(it, "length")),
      minNumber: check.optional(check.number, options.minNumber, "minNumber"),
      end: check.optional(check.text, end, "end"),
    };
    return this.held.call("puzzles", request, check.timeout(options.timeoutMs));
  }

  #rank(name: "common" | "familiar", found: Ladders): string[] | null {
    const result = checkLadders(found).handleBeside(this.held);
    return this.held.call(name, { result });
  }
}

function queryOf(held: Held, begin: string, end: string, rules: types.Rules): Query {
  const { require, avoid, avoidSet, maxLength } = rulesOf(held, rules);
  return {
    begin: check.text(begin, "begin"),
    end: check.text(end, "end"),
    require,
    avoid,
    avoidSet,
    maxLength,
  };
}

/** @internal */
export function heldBy(words: unknown, name: string): Held {
  if (!(words instanceof Dictionary)) throw check.wrongType(name, "a Dictionary", words);
  return words.held;
}

/** @internal */
export function build(list: List, options: DictionaryOptions): Held {
  return Held.build(list, options, check.optional(heldBy, options.numbersFrom, "numbersFrom"));
}

/** @internal */
export function wrap(held: Held): Dictionary {
  return new Dictionary(held as unknown as types.Words);
}
