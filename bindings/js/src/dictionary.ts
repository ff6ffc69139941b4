import type { Argument } from "./arguments.js";
import * as check from "./check.js";
import { Distances } from "./distances.js";
import { LadderError } from "./error.js";
import { entriesOf, EXTRAS, Held, type List } from "./held.js";
import { checkLadders, Ladders } from "./ladders.js";
import { RULES, rulesOf } from "./rules.js";
import type * as types from "./types.js";

const DICTIONARY_OPTIONS = ["steps", "normalize", "numbersFrom", ...EXTRAS] as const;

const PUZZLE_OPTIONS = [
  "letters",
  "length",
  "unique",
  "minNumber",
  "clean",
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
  constructor(words: types.Words, options: types.DictionaryOptions = {}) {
    check.options(options, DICTIONARY_OPTIONS);
    this.held =
      words instanceof Held ? words : build({ entries: entriesOf(words, "words") }, options);
  }

  /** Opens and checks a saved index, from `save` or `wordladder index`. */
  static open(bytes: Uint8Array | ArrayBuffer, options: { normalize?: boolean } = {}): Dictionary {
    const { normalize } = check.options(options, ["normalize"]);
    return wrap(Held.open(check.bytes(bytes, "bytes"), check.flag(normalize, "normalize")));
  }

  /** The saved index, which the command and the other languages open too. */
  save(): Uint8Array {
    return this.held.call("save") as Uint8Array;
  }

  /** A new dictionary with some words added and removed. Only the word lengths that change are built. */
  edited(edits: types.Edits): Dictionary {
    return wrap(this.held.edited(check.options(edits, ["add", "remove", ...EXTRAS])));
  }

  /** Those of `words` that are not listed, sorted: the ones that `edited` could not remove. */
  missing(words: Iterable<string>): string[] {
    return this.held.call("missing", [[], check.words(words, "words")]) as string[];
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

  /** What was skipped or guessed in reading the list, and tables or labels that were left out. */
  get notes(): string[] {
    return [...this.held.notes];
  }

  /** The bytes that it holds. */
  get heapSize(): number {
    return this.held.call("heap_size") as number;
  }

  has(word: string): boolean {
    return this.held.call("has", [check.text(word, "word")]) === 1;
  }

  /** The number that was listed with `word`. */
  number(word: string): number | null {
    const number = this.held.call("number", [check.text(word, "word")]) as number;
    return Number.isNaN(number) ? null : number;
  }

  /** Every word, sorted by code point. */
  [Symbol.iterator](): Iterator<string> {
    return (this.held.call("entries", [false]) as [string[]])[0].values();
  }

  /** The listed words one step from `word`, sorted. */
  neighbors(word: string): string[] {
    return this.held.call("neighbors", [check.text(word, "word")]) as string[];
  }

  /** Every shortest ladder from `begin` to `end`. */
  solve(begin: string, end: string, rules: types.Rules = {}): Ladders {
    const { held } = this;
    const values = queryOf(begin, end, check.options(rules, RULES));
    const make = (timeoutMs?: number): unknown => held.call("solve", values, timeoutMs);
    return new Ladders(held, make, check.timeout(rules.timeoutMs));
  }

  /** The words in a shortest ladder, or 0. It is faster than `solve`. */
  length(begin: string, end: string, rules: types.Rules = {}): number {
    const values = queryOf(begin, end, check.options(rules, RULES));
    return this.held.call("length", values, check.timeout(rules.timeoutMs)) as number;
  }

  /** The length and count of each pair. The rules, and the time, hold for each. */
  batch(
    pairs: Iterable<readonly [string, string]>,
    rules: types.Rules = {},
  ): { length: number; count: bigint }[] {
    const { avoid } = check.options(rules, RULES);
    const shared = { ...rules, avoid: check.optional(check.words, avoid, "avoid") };
    return check.list(pairs, "pairs").map((pair) => {
      const [begin, end, ...others] = check.words(pair, "a pair");
      if (begin === undefined || end === undefined || others.length > 0) {
        throw new LadderError("wrong-type", "a pair must be two words, begin and end");
      }
      const { length, count } = this.solve(begin, end, shared);
      return { length, count };
    });
  }

  /**
   * The ladders that repeat no word and are at most `slack` words longer than the shortest, shorter
   * ones first: the first `limit` of them, or else 1,000.
   */
  within(
    begin: string,
    end: string,
    slack: number,
    options: types.Rules & { limit?: number } = {},
  ): string[][] {
    const { limit = 1000, timeoutMs } = check.options(options, [...RULES, "limit"]);
    const values = [
      ...queryOf(begin, end, options),
      check.size(slack, "slack"),
      check.size(limit, "limit"),
    ];
    return this.held.call("within", values, check.timeout(timeoutMs)) as string[][];
  }

  /** A ladder of any length whose steps cost least. */
  cheapest(
    begin: string,
    end: string,
    options: types.CheapestOptions = {},
  ): { ladder: string[]; cost: number } | null {
    const { cost, timeoutMs } = check.options(options, ["cost", "require", "avoid", "timeoutMs"]);
    const price = check.optional(check.callback, cost, "cost");
    const values = [...queryOf(begin, end, options), price !== undefined];
    const found = this.held.call("cheapest", values, check.timeout(timeoutMs), price);
    return found as { ladder: string[]; cost: number } | null;
  }

  /** The search for all ladders, a level at a time. There are none if the ends alone give the answer. */
  trace(begin: string, end: string, rules: types.Rules = {}): types.Level[] {
    const values = queryOf(begin, end, check.options(rules, RULES));
    return this.held.call("trace", values, check.timeout(rules.timeoutMs)) as types.Level[];
  }

  /** How far every word is from `word`. */
  distances(word: string, rules: types.Rules = {}): Distances {
    return new Distances(this.held, word, rules);
  }

  /** Whether these words are a ladder and a shortest one, or else what their first fault is. */
  verify(ladder: Iterable<string>, options: Pick<types.Rules, "require"> = {}): types.Verdict {
    const { require = "none" } = check.options(options, ["require"]);
    const values = [check.words(ladder, "ladder"), check.text(require, "require")];
    return this.held.call("verify", values) as types.Verdict;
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
    const values = [
      check.seed(options.seed),
      check.flag(options.unique, "unique"),
      check.flag(options.noRepeats, "noRepeats"),
      check.flag(options.clean, "clean"),
      check.optional(check.size, options.letters, "letters"),
      length === undefined ? undefined : check.size(shortest, "length"),
      length === undefined ? undefined : check.size(longest, "length"),
      check.optional(check.number, options.minNumber, "minNumber"),
      end === undefined ? [] : [check.text(end, "end")],
      check.size(n, "n"),
    ];
    return this.held.call("puzzles", values, check.timeout(options.timeoutMs)) as types.Puzzle[];
  }

  #rank(name: string, found: Ladders): string[] | null {
    const handle = checkLadders(found).handleBeside(this.held);
    return this.held.call(name, [handle]) as string[] | null;
  }
}

function queryOf(begin: string, end: string, rules: types.Rules): Argument[] {
  return [check.text(begin, "begin"), check.text(end, "end"), ...rulesOf(rules)];
}

/** @internal */
export function heldBy(words: unknown, name: string): Held {
  if (!(words instanceof Dictionary)) throw check.wrongType(name, "a Dictionary", words);
  return words.held;
}

/** @internal */
export function build(list: List, options: types.DictionaryOptions): Held {
  return Held.build(list, options, check.optional(heldBy, options.numbersFrom, "numbersFrom"));
}

/** @internal */
export function wrap(held: Held): Dictionary {
  return new Dictionary(held as unknown as types.Words);
}
