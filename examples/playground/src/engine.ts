// Asks the worker, where all the library's work is done, so that the page never freezes.

import type { Calls, Reply } from "./worker/main.js";

type Result<Name extends keyof Calls> = Awaited<ReturnType<Calls[Name]>>;

const worker = new Worker(new URL("./worker/main.ts", import.meta.url), { type: "module" });
const waiting = new Map<number, (reply: Reply) => void>();
let lastId = 0;

worker.onmessage = ({ data }: MessageEvent<Reply>): void => {
  waiting.get(data.id)?.(data);
  waiting.delete(data.id);
};

const failure = new Promise<never>((_, reject) => {
  worker.onerror = (): void => reject(new Error("The engine did not load. Reload the page."));
});

export function ask<Name extends keyof Calls>(
  name: Name,
  ...values: Parameters<Calls[Name]>
): Promise<Result<Name>> {
  const id = ++lastId;
  worker.postMessage({ id, name, values });
  const answer = new Promise<Result<Name>>((resolve, reject) => {
    waiting.set(id, (reply) =>
      "problem" in reply ? reject(new Error(reply.problem)) : resolve(reply.value as Result<Name>),
    );
  });
  return Promise.race([answer, failure]);
}

/** Calls that come while `work` is busy become one, with the last value. So typing queues nothing. */
export function latestOnly<T>(work: (value: T) => Promise<void>): (value: T) => void {
  let next: { value: T } | undefined;
  let isBusy = false;
  async function drain(): Promise<void> {
    isBusy = true;
    while (next) {
      const { value } = next;
      next = undefined;
      await work(value);
    }
    isBusy = false;
  }
  return (value) => {
    next = { value };
    if (!isBusy) void drain();
  };
}
