// Questions about a dictionary's whole graph. Each call copies the dictionary.

import * as check from "./check.js";
import { type Dictionary, heldBy } from "./dictionary.js";
import { mapOf, numbersOf } from "./json.js";
import type { Graph, OfTools, Reply, Request } from "./operations.js";
import { callTool } from "./tools.js";
import type { Centrality, GraphOptions, Matrix, Seeded, Statistics } from "./types.js";
import { decode } from "./utf8.js";

const GRAPH_OPTIONS = ["letters", "timeoutMs"] as const;

/** `n` pairs, each drawn independently and uniformly from all that have a ladder. */
export function uniformPairs(
  words: Dictionary,
  n: number,
  options: GraphOptions & Seeded = {},
): [string, string][] {
  const { seed, ...graph } = check.options(options, [...GRAPH_OPTIONS, "seed"]);
  return study(words, "uniform_pairs", graph, { seed: check.seed(seed), n: check.size(n, "n") });
}

/** The size and shape of one graph. `letters` is left out where there is just one. */
export function statistics(words: Dictionary, options: GraphOptions = {}): Statistics {
  return study(words, "statistics", options, {});
}

/** The steps in the longest shortest ladder, and its two ends. */
export function diameter(
  words: Dictionary,
  options: GraphOptions = {},
): { steps: number; ends: [string, string] } | null {
  return study(words, "diameter", options, {});
}

/** For each length from 2, how many unordered pairs of words have a shortest ladder that long. */
export function pairsByLength(words: Dictionary, options: GraphOptions = {}): Map<number, number> {
  return mapOf(study(words, "pairs_by_length", options, {}));
}

/** How central each word is, in sorted order. */
export function centrality(words: Dictionary, options: GraphOptions = {}): Map<string, Centrality> {
  return mapOf(study(words, "centrality", options, {}));
}

/** The sorted words, isolated ones included, and their graph. */
export function matrix(words: Dictionary, options: GraphOptions = {}): Matrix {
  const found = study(words, "matrix", options, {});
  const starts = numbersOf(found.starts);
  return { words: found.words, starts, neighbors: numbersOf(found.neighbors) };
}

/** The graph as `wordladder export` prints it. */
export function exportGraph(
  words: Dictionary,
  options: GraphOptions & { format?: "edges" | "words" | "mtx" | "centrality" } = {},
): string {
  const { format = "edges", ...graph } = check.options(options, [...GRAPH_OPTIONS, "format"]);
  if (format === "words") heldBy(words, "words").call("check_doubt", {});
  return decode(study(words, "export", graph, { format: check.text(format, "format") }));
}

function study<Name extends keyof OfTools>(
  words: Dictionary,
  name: Name,
  options: GraphOptions,
  others: Omit<Request<Name>, keyof Graph>,
): Reply<Name> {
  const { letters, timeoutMs } = check.options(options, GRAPH_OPTIONS);
  const saved = heldBy(words, "words").call("save", {});
  const graph: Graph = { saved, letters: check.optional(check.size, letters, "letters") };
  const request = { ...graph, ...others } as Request<Name>;
  return callTool(name, request, saved.length, check.timeout(timeoutMs));
}
