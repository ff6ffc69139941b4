// The options that calls take, and the plain objects that they give.

/** "edit" is "change" and "resize", which adds or drops a letter. The others rearrange the letters. */
export type Move = "change" | "resize" | "edit" | "transpose" | "swap" | "anagram";

/** The kinds of step, with commas between them, as in "edit,anagram". */
export type Steps = Move | `${Move},${string}`;

/** Words alone, or each with a number such as its frequency. */
export type Words =
  Iterable<string> | ReadonlyMap<string, number> | Readonly<Record<string, number>>;

export interface Deadline {
  /** After this many milliseconds, the call throws an error of the kind "timed-out". */
  timeoutMs?: number | undefined;
}

export interface Extras extends Deadline {
  /** The word lengths that get distance tables, which answer with no search. */
  tables?: Iterable<number> | undefined;
  /** The most that tables may take, in MiB. The default is 256. */
  tableBudget?: number | undefined;
  /** The word lengths that get distance labels, which answer `length` with no search. */
  labels?: Iterable<number> | undefined;
}

export interface BuildOptions extends Extras {
  steps?: Steps | undefined;
  /** Whether the words, and those of each query, are trimmed and put in lower case and in NFC. */
  normalize?: boolean | undefined;
  /** Lets a game show English's coarse words, for a language in which they are innocent. */
  allowCoarse?: boolean | undefined;
}

export interface Edits extends Extras {
  add?: Words | undefined;
  remove?: Iterable<string> | undefined;
}

export interface Rules extends Deadline {
  /** Which ends must be listed. The default is "none"; LeetCode's rule is "end". */
  require?: "none" | "end" | "both" | undefined;
  /** Words to keep out of ladders. If many queries share them, pass a `wordSet`. */
  avoid?: Iterable<string> | undefined;
  /** The most words in a ladder. */
  maxLength?: number | undefined;
}

export interface CheapestOptions extends Omit<Rules, "maxLength"> {
  /** The price of a step: 0 or more, and Infinity forbids it. With none, rarer words cost more. */
  cost?: ((from: string, to: string) => number) | undefined;
}

export interface Seeded extends Deadline {
  /** Repeats a random choice, within one release. */
  seed?: number | bigint | undefined;
}

export interface GraphOptions extends Deadline {
  /** Which word length's graph. */
  letters?: number | undefined;
}

export interface PuzzleOptions extends Seeded {
  /** The letters in each end. */
  letters?: number | undefined;
  /** The words in a shortest ladder, or the least and the most. The default is [2, 8]. */
  length?: number | readonly [number, number] | undefined;
  /** Only pairs with exactly one shortest ladder. */
  unique?: boolean | undefined;
  /** Only pairs with a shortest ladder whose words all have at least this number. */
  minNumber?: number | undefined;
  /** Only pairs with no word that a Game hides on any shortest ladder. */
  clean?: boolean | undefined;
  /** Only pairs that take so many more moves than the letters in which their ends differ, or more. */
  detour?: number | undefined;
  /** No end is another word of the list and an "s". */
  noPlurals?: boolean | undefined;
  /** Both ends are among these. Any words may stand between them. */
  ends?: Iterable<string> | undefined;
  /** One target for all. */
  end?: string | undefined;
  /** No word is an end twice, bar `end`. */
  noRepeats?: boolean | undefined;
}

/** What was said of a word list, in parts, for a page that words it in its own way. */
export interface ListMessage {
  text: string;
  line: number | null;
  /** An option of `read` for each thing that the file could mean. A switch, or an encoding, has no value. */
  remedies: { option: string; value: string | null }[];
}

export interface Puzzle {
  begin: string;
  end: string;
  length: number;
}

export interface Verdict {
  /** Whether the words are a ladder. */
  valid: boolean;
  shortest: boolean;
  /** The place, from 0, of the word that keeps them from being one. */
  faultAt: number | null;
  /** All that, in English. */
  description: string;
}

export interface Review {
  /** Whether every move is good. */
  valid: boolean;
  finished: boolean;
  /** The words played. */
  length: number;
  /** The words in a shortest ladder from the first, or 0. */
  par: number;
  stepsLeft: number | null;
  /** Every move that comes one step nearer the end, sorted. */
  hints: string[];
  /** The place of the first bad move, from 0, and what is wrong with it. */
  faultAt: number | null;
  fault: string | null;
}

/** A move that a game refused. */
export interface Fault {
  kind: "not-a-word" | "not-a-step" | "not-listed" | "avoided" | "after-the-end";
  /** Why, in English. */
  message: string;
}

/** One turn of the search, in which one side's frontier is expanded. */
export interface Level {
  /** Whether it is the beginning's side, and not the end's. */
  fromBegin: boolean;
  /** Whether it found words of the other side. That ends the search. */
  meets: boolean;
  /** The side's new frontier, or else the other side's words that it found. Sorted. */
  words: string[];
}

export interface Statistics {
  words: number;
  edges: number;
  components: number;
  isolated: number;
  largestComponent: number;
  maxDegree: number;
  /** The bytes in its tables, and those that tables for all of it would take. */
  tableBytes: number;
  fullTableBytes: number;
}

export interface Centrality {
  /** The other words that it reaches, the most steps to one, and the sum of the steps to all. */
  reach: number;
  eccentricity: number;
  farness: number;
}

/** Compressed sparse rows: word `i`'s neighbours lie from `starts[i]` to `starts[i + 1]`. */
export interface Matrix {
  words: string[];
  starts: Uint32Array;
  neighbors: Uint32Array;
}

/** One thing that was found in a pasted case. */
export interface Remark {
  kind: "matches" | "differs" | "unreadable" | "other-problem" | "odd-word";
  /** All of it, in English. */
  message: string;
  /** For "other-problem", the format that asks for the kind of answer that was pasted. */
  format: string | null;
}
