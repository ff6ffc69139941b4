// Questions about a dictionary's whole graph. Each call copies the dictionary.

import type { Argument } from "./arguments.js";
import * as check from "./check.js";
import { type Dictionary, heldBy } from "./dictionary.js";
import { decode } from "./instance.js";
import { callTool } from "./tools.js";
import type { Centrality, GraphOptions, Matrix, Seeded, Statistics } from "./types.js";

const GRAPH_OPTIONS = ["letters", "timeoutMs"] as const;

/** `n` pairs, each drawn independently and uniformly from all that have a ladder. */
export function uniformPairs(
  words: Dictionary,
  n: number,
  options: GraphOptions & Seeded = {},
): [string, string][] {
  const { seed, ...graph } = check.options(options, [...GRAPH_OPTIONS, "seed"]);
  return study(words, "uniform_pairs", graph, check.seed(seed), check.size(n, "n")) as [
    string,
    string,
  ][];
}

/** The size and shape of one graph. `letters` is left out where there is just one. */
export function statistics(words: Dictionary, options: GraphOptions = {}): Statistics {
  return study(words, "statistics", options) as Statistics;
}

/** The steps in the longest shortest ladder, and its two ends. */
export function diameter(
  words: Dictionary,
  options: GraphOptions = {},
): { steps: number; ends: [string, string] } | null {
  return study(words, "diameter", options) as { steps: number; ends: [string, string] } | null;
}

/** For each length from 2, how many unordered pairs of words have a shortest ladder that long. */
export function pairsByLength(words: Dictionary, options: GraphOptions = {}): Map<number, number> {
  return new Map(study(words, "pairs_by_length", options) as [number, number][]);
}

/** How central each word is, in sorted order. */
export function centrality(words: Dictionary, options: GraphOptions = {}): Map<string, Centrality> {
  return new Map(study(words, "centrality", options) as [string, Centrality][]);
}

/** The sorted words, isolated ones included, and their graph. */
export function matrix(words: Dictionary, options: GraphOptions = {}): Matrix {
  const [sorted, starts, neighbors] = study(words, "matrix", options) as [
    string[],
    number[],
    number[],
  ];
  return {
    words: sorted,
    starts: Uint32Array.from(starts),
    neighbors: Uint32Array.from(neighbors),
  };
}

/** The graph as `wordladder export` prints it. */
export function exportGraph(
  words: Dictionary,
  options: GraphOptions & { format?: "edges" | "words" | "mtx" | "centrality" } = {},
): string {
  const { format = "edges", ...graph } = check.options(options, [...GRAPH_OPTIONS, "format"]);
  return decode(study(words, "export", graph, check.text(format, "format")) as Uint8Array);
}

function study(
  words: Dictionary,
  name: string,
  options: GraphOptions,
  ...others: Argument[]
): unknown {
  const { letters, timeoutMs } = check.options(options, GRAPH_OPTIONS);
  const saved = heldBy(words, "words").call("save") as Uint8Array;
  const values = [saved, check.optional(check.size, letters, "letters"), ...others];
  return callTool(name, values, saved.length, check.timeout(timeoutMs));
}
