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
export type Entries = { words: string[]; numbers: (number | null)[] };
export type Extras = { labels: number[]; tables: number[]; tableBudget: number | undefined };
export type Rules = {
  require: string | undefined;
  avoid: string[] | undefined;
  maxLength: number | undefined;
};
export type Query = Rules & { begin: string; end: string };
export type LaddersAsWords = { words: string[]; steps: types.Steps };
export type Graph = { saved: Uint8Array; letters: number | undefined };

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

export type MadeLadders = Made & { length: number; count: string; visited: number };

/** Those that `Held` calls, with the handle of its `dictionary`. */
export interface OfDictionary {
  edited: [Entries & Extras & { remove: string[] }, Description];
  missing: [{ words: string[] }, string[]];
  save: [Nothing, Uint8Array];
  check_doubt: [Nothing, number];
  has: [Word, number];
  hides: [Word, number];
  number: [Word, number];
  entries: [{ withNumbers: boolean }, Entries];
  heap_size: [Nothing, number];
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
  nth: [{ place: string }, Ladder];
  sample: [{ seed: string; n: number }, Ladder[]];
  heaviest: [Nothing, Ladder | null];
  layers: [Nothing, string[][]];
  steps: [Nothing, [string, string][]];
  walk: [{ listed: number }, Made];
  page: [{ n: number }, Ladder[]];

  distance: [Word, number];
  length_from: [Word, number];
  hints: [Word, string[]];
  ladders_from: [{ begin: string }, MadeLadders];
  histogram: [Nothing, [number, number][]];
  by_distance: [Nothing, [string, number][]];
  review: [{ played: string[] }, types.Review];

  resume: [{ begin: string; moves: string[] }, Made & { begin: string; parMoves: number | null }];
  play: [Word, string | types.Fault];
  undo: [Nothing, string | null];
  hint: [Nothing, string | null];
  solution: [Nothing, Ladder | null];
  moves_left: [Nothing, number | null];
}

/** Those of the second module. */
export interface OfTools {
  settings: [Nothing, { name: string; option: string; takes: "flag" | "column" | "text" }[]];
  read: [
    { name: string; file: Uint8Array; settings: string[]; letters: number | undefined },
    {
      lines: string;
      numbers: (number | null)[];
      notes: string[];
      noteDetails: types.ListMessage[];
    } & AboutNumbers,
  ];
  formats: [Nothing, string[]];
  solve_case: [{ format: string; input: string }, Uint8Array];
  case_words: [{ format: string; input: string }, string[]];
  svg: [LaddersAsWords, Uint8Array];
  dot: [LaddersAsWords, Uint8Array];
  uniform_pairs: [Graph & { seed: string; n: number }, [string, string][]];
  statistics: [Graph, types.Statistics];
  diameter: [Graph, { steps: number; ends: [string, string] } | null];
  pairs_by_length: [Graph, [number, number][]];
  centrality: [Graph, [string, types.Centrality][]];
  matrix: [Graph, { words: string[]; starts: number[]; neighbors: number[] }];
  export: [Graph & { format: string }, Uint8Array];
}

interface Operations extends OfDictionary, OfResult, OfTools {
  build: [Build & Entries & Extras, Description];
  open: [{ saved: Uint8Array; normalizes: boolean } & AboutNumbers, Description];
  free: [{ handle: number }, number];
}
