// Must compile in strict mode against the installed package's types.

import { Dictionary, type ErrorKind, type Fault, Game, LadderError } from "wordladder";
import { svg } from "wordladder/draw";
import { english } from "wordladder/english";
import { statistics } from "wordladder/graph";
import { solveCase } from "wordladder/judge";
import { read } from "wordladder/read";

const words: Dictionary = english({ letters: 4 });
const found = words.solve("cold", "warm", { require: "both", avoid: new Set(["corm"]) });
const count: bigint = found.count;
const ladders: string[][] = [...found];
const fault: Fault | null = new Game(words, "cold", "warm").play("warm");
const edges: number = statistics(read(new TextEncoder().encode("hot\ndot\n"))).edges;
const expected: string = solveCase("leetcode-127", '"hot"\n"dot"\n["dot"]');

let kind: ErrorKind | undefined;
try {
  // @ts-expect-error There is no such rule.
  new Dictionary([]).solve("a", "b", { require: "begin" });
} catch (error) {
  if (error instanceof LadderError) kind = error.kind;
}

const isDrawn = svg(found).startsWith("<svg");
console.log([count, ladders.length, fault?.kind, edges, expected.trim(), kind, isDrawn].join(" "));
