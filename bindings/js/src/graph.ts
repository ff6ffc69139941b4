// Questions about a dictionary's whole graph. They are answered in the second module, from a copy.

import * as check from "./check.js";
import { type Dictionary, heldBy } from "./dictionary.js";
import type { Held } from "./held.js";
import type { Instance } from "./instance.js";
import { mapOf, numbersOf } from "./json.js";
import type { Graph, OfTools, Reply, Request } from "./operations.js";
import { encode, type Fields } from "./request.js";
import { toolsFor } from "./tools.js";
import type { Centrality, GraphOptions, Matrix, Seeded, Statistics } from "./types.js";
import { decode } from "./utf8.js";

const GRAPH_OPTIONS = ["letters", "timeoutMs"] as const;

let lastCopy: (Graph & { held: WeakRef<Held>; instance: WeakRef<Instance> }) | undefined;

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
  const { buffer } = study(words, "matrix", options, {});
  const [size = 0] = new Uint32Array(buffer, 0, 1);
  const starts = numbersOf(new Uint32Array(buffer, 4, size + 1).slice());
  const neighbors = numbersOf(new Uint32Array(buffer, 4 + starts.byteLength, starts[size]).slice());
  const text = new Uint8Array(buffer, 4 + starts.byteLength + neighbors.byteLength);
  return { words: JSON.parse(decode(text)) as string[], starts, neighbors };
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
  const graph: Graph = { letters: check.optional(check.size, letters, "letters") };
  const instance = instanceWith(heldBy(words, "words"), graph);
  return instance.call(name, encode(graph, others as Fields), check.timeout(timeoutMs));
}

/** Makes a copy, unless the last one is of this graph and the garbage collector has left it. */
function instanceWith(held: Held, { letters }: Graph): Instance {
  const last = lastCopy?.held.deref() === held && lastCopy.letters === letters;
  const known = last ? lastCopy?.instance.deref() : undefined;
  if (known && !known.hasTrapped) return known;
  lastCopy = undefined;
  const saved = held.call("save", { letters });
  const instance = toolsFor(saved.length);
  instance.call("study", encode({ saved }));
  if (typeof WeakRef !== "undefined") {
    lastCopy = { held: new WeakRef(held), letters, instance: new WeakRef(instance) };
  }
  return instance;
}
