// The worker. It answers one call at a time, and turns each failure into a plain sentence.

import { LadderError } from "wordladder";
import { notice } from "wordladder/english";

import { sentence } from "../text.js";
import { judge } from "./judge.js";
import { randomPair, useList } from "./lists.js";
import { play } from "./play.js";
import { solve } from "./solve.js";
import { watch } from "./watch.js";

const calls = { judge, notice: (): string => notice, play, randomPair, solve, useList, watch };

export type Calls = typeof calls;
export type Reply = { id: number } & ({ value: unknown } | { problem: string });

interface Request {
  id: number;
  name: keyof Calls;
  values: unknown[];
}

function describe(error: unknown): string {
  if (!(error instanceof LadderError)) return (error as Error).message;
  if (error.kind === "timed-out") return "That took too long, so it was stopped.";
  if (error.kind === "out-of-memory") return "That list is too large for a browser.";
  if (error.kind === "no-puzzle") return "This list has no ladder to suggest. Type two words.";
  return sentence(error.message.replace(/^case:(\d+):(\d+):/, "Line $1, column $2:"));
}

async function answer({ id, name, values }: Request): Promise<Reply> {
  try {
    return { id, value: await (calls[name] as (...values: unknown[]) => unknown)(...values) };
  } catch (error) {
    return { id, problem: describe(error) };
  }
}

let lastAnswer = Promise.resolve();
onmessage = ({ data }: MessageEvent<Request>): void => {
  lastAnswer = lastAnswer.then(async () => postMessage(await answer(data)));
};
