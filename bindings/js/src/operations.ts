// Each call into WebAssembly, as the fields of its request and the type of its reply.
// `wasm/engine` and `wasm/tools` have a function of the same name for each.

import type * as types from "./types.js";

export type Operation = keyof Operations;
export type Request<Name extends Operation> = Operations[Name][0];
export type Reply<Name extends Operation> = Operations[Name][1];

export type Nothing = Record<string, never>;
type Word = { word: string };
type Ladder = string[];

/** The numbers are empty if there are none. */
export type Entries<Words = string[]> = { words: Words; numbers: (number | null)[] };
export type Extras = { labels: number[]; tables: number[]; tableBudget: number | undefined };
export type Rules = {
  require: string | undefined;
  avoid: string[] | undefined;
  /** A word set in place of those. It goes as its handle, which may change from call to call. */
  avoidSet: { readonly handle: number } | undefined;
  maxLength: number | undefined;
};
export type Query = Rules & { begin: string; end: string };
export type LaddersAsWords = { words: string[]; steps: types.Steps };
export type Graph = { letters: number | undefined };

export type AboutNumbers = {
  /** Why a list that was read has no numbers. */
  aboutNumbers?: string | null | undefined;
  /** Whether that is because they could not be read. */
  areNumbersInDoubt?: boolean | undefined;
};

type Build = AboutNumbers & {
  normalizes: boolean;
  steps: string;
  letters: number | undefined;
  /** Names and values in turn. */
  settings: string[];
  lentWords: string[] | undefined;
  lentNumbers: (number | null)[] | undefined;
};

type Puzzles = {
  n: number;
  seed: string;
  unique: boolean;
  noRepeats: boolean;
  clean: boolean;
  noPlurals: boolean;
  detour: number | undefined;
  ends: string[] | undefined;
  letters: number | undefined;
  lengths: number[] | undefined;
  minNumber: number | undefined;
  end: string | undefined;
};

export interface Description {
  handle: number;
  size: number;
  steps: types.Steps;
  wordLengths: number[];
  notes: string[];
}

/** A result that stays in WebAssembly. */
export interface Made {
  handle: number;
  bytes: number;
}

/** The count is infinite if a number cannot hold it. */
export type MadeLadders = Made & { length: number; count: number; visited: number };

/** Those that `Held` calls, with the handle of its `dictionary`. */
export interface OfDictionary {
  edited: [Entries & Extras & { remove: string[] }, Description];
  missing: [{ words: string[] }, string[]];
  save: [Partial<Graph>, Uint8Array];
  check_doubt: [Nothing, number];
  has: [Word, number];
  hides: [Word, number];
  number: [Word, number];
  entries: [{ withNumbers: boolean }, [words: string[], numbers: (number | null)[]]];
  heap_size: [Nothing, number];
  word_set: [{ avoid: string[] }, Made];
  neighbors: [Word, string[]];
  length: [Query, number];
  solve: [Query, MadeLadders];
  within: [Query & { slack: number; limit: number | undefined }, Ladder[]];
  cheapest: [Query & { hasCost: boolean }, { ladder: Ladder; cost: number } | null];
  trace: [Query, types.Level[]];
  verify: [{ ladder: Ladder; require: string }, types.Verdict];
  common: [{ result: number }, Ladder | null];
  familiar: [{ result: number }, Ladder | null];
  ladders_of: [LaddersAsWords, MadeLadders];
  distances: [Rules & Word, Made & Word & { size: number }];
  towards: [Rules & { end: string }, Made & { end: string }];
  puzzles: [Puzzles, types.Puzzle[]];
}

/** Those that `Kept` calls, with the handle of its `result`. */
export interface OfResult {
  count: [Nothing, string];
  nth: [{ place: string }, Ladder];
  sample: [{ seed: string; n: number }, Ladder[]];
  heaviest: [Nothing, Ladder | null];
  layers: [Nothing, string[][]];
  steps: [Nothing, [string, string][]];
  walk: [{ listed: number }, [handle: number, bytes: number, words: string[]]];
  page: [{ n: number }, Uint8Array];

  distance: [Word, number];
  length_from: [Word, number];
  hints: [Word, string[]];
  ladders_from: [{ begin: string }, MadeLadders];
  histogram: [Nothing, [number, number][]];
  by_distance: [Nothing, [string, number][]];
  review: [{ played: string[] }, types.Review];

  resume: [
    { begin: string; moves: string[] },
    [handle: number, begin: string, parMoves: number | null],
  ];
  play: [Word, 0 | string | types.Fault];
  undo: [Nothing, 0];
  hint: [Nothing, string | null];
  solution: [Nothing, Ladder | null];
  moves_left: [Nothing, number | null];
}

/** The first line of what `read` gives. */
export interface AboutList extends AboutNumbers {
  size: number;
  numbers: (number | null)[];
  notes: string[];
  noteDetails: types.ListMessage[];
}

/** Those of the second module. */
export interface OfTools {
  settings: [Nothing, { name: string; option: string; takes: "flag" | "column" | "text" }[]];
  read: [
    { name: string; file: Uint8Array; settings: string[]; letters: number | undefined },
    Uint8Array,
  ];
  formats: [Nothing, string[]];
  solve_case: [{ format: string; input: string }, Uint8Array];
  case_words: [{ format: string; input: string }, string[]];
  case_remarks: [{ format: string; input: string }, types.Remark[][]];
  svg: [LaddersAsWords, Uint8Array];
  dot: [LaddersAsWords, Uint8Array];
  study: [{ saved: Uint8Array }, 0];
  uniform_pairs: [Graph & { seed: string; n: number }, [string, string][]];
  statistics: [Graph, types.Statistics];
  diameter: [Graph, { steps: number; ends: [string, string] } | null];
  pairs_by_length: [Graph, [number, number][]];
  centrality: [Graph, [string, types.Centrality][]];
  matrix: [Graph, Uint8Array];
  export: [Graph & { format: string }, Uint8Array];
}

interface Operations extends OfDictionary, OfResult, OfTools {
  build: [Build & Entries<string[] | Uint8Array> & Extras, Description];
  open: [{ saved: Uint8Array; normalizes: boolean } & AboutNumbers, Description];
  free: [{ handle: number }, number];
}
