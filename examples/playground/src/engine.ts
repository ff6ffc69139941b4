// Asks the workers, where all the library's work is done, so that the page never freezes. Each of the
// visitor's lists has a worker of its own, so that reading it holds nothing else up, and can be stopped.

import { update } from "./model.js";
import type { Source } from "./worker/lists.js";
import type { Calls, Failure, Reply } from "./worker/main.js";

type Result<Name extends keyof Calls> = Awaited<ReturnType<Calls[Name]>>;
export type Outcome<T> = { value: T } | Failure;
/** There is none while a worker is at it. */
export type Answer<T> = Outcome<T> | undefined;

/** The latest question of one kind. */
interface Slot {
  values: unknown[];
  key: string;
  answer: Answer<unknown>;
  isBusy: boolean;
}

/** One worker, and the questions that it has been asked. */
class Engine {
  readonly #worker = new Worker(new URL("./worker/main.ts", import.meta.url), { type: "module" });
  readonly #waiting = new Map<number, (reply: Reply) => void>();
  readonly #slots = new Map<keyof Calls, Slot>();
  #lastId = 0;

  readonly #failure = new Promise<Failure>((resolve) => {
    this.#worker.onerror = (): void =>
      resolve({ problem: "The engine did not load. Reload the page." });
  });

  constructor() {
    this.#worker.onmessage = ({ data }: MessageEvent<Reply>): void => {
      this.#waiting.get(data.id)?.(data);
      this.#waiting.delete(data.id);
    };
  }

  send(name: keyof Calls, values: unknown[]): Promise<Outcome<unknown>> {
    const id = ++this.#lastId;
    this.#worker.postMessage({ id, name, values });
    const reply = new Promise<Reply>((resolve) => this.#waiting.set(id, resolve));
    return Promise.race([reply, this.#failure]);
  }

  answerTo(name: keyof Calls, values: unknown[]): Answer<unknown> {
    const key = JSON.stringify(values, (_, it: unknown) =>
      typeof it === "bigint" ? String(it) : it,
    );
    const slot = this.#slots.get(name) ?? { values, key: "", answer: undefined, isBusy: false };
    this.#slots.set(name, slot);
    if (slot.key !== key) Object.assign(slot, { values, key, answer: undefined });
    if (!slot.answer && !slot.isBusy) void this.#fill(name, slot);
    return slot.answer;
  }

  /** Questions that come meanwhile replace each other, so typing queues nothing. */
  async #fill(name: keyof Calls, slot: Slot): Promise<void> {
    const { key } = slot;
    slot.isBusy = true;
    const answer = await this.send(name, slot.values);
    slot.isBusy = false;
    if (slot.key === key) slot.answer = answer;
    update();
  }

  stop(): void {
    this.#worker.terminate();
  }
}

/** It has English, the game and the judge. */
const builtIn = new Engine();
const ofLists = new Map<string, Engine>();

/** A call about one of the visitor's lists has that as the `source` of its first value. */
function engineFor([first]: unknown[]): Engine {
  const id = (first as { source?: Source } | undefined)?.source?.id;
  if (id === undefined) return builtIn;
  const engine = ofLists.get(id) ?? new Engine();
  ofLists.set(id, engine);
  return engine;
}

/** Stops the workers of all other lists. */
export function keepLists(...ids: (string | undefined)[]): void {
  for (const [id, engine] of ofLists) {
    if (ids.includes(id)) continue;
    engine.stop();
    ofLists.delete(id);
  }
}

/** So that a list which has been accepted is not read again. */
export function renameList(from: string, to: string): void {
  const engine = ofLists.get(from);
  if (engine && !ofLists.has(to)) {
    ofLists.set(to, engine);
    ofLists.delete(from);
  }
}

export function ask<Name extends keyof Calls>(
  name: Name,
  ...values: Parameters<Calls[Name]>
): Promise<Outcome<Result<Name>>> {
  return engineFor(values).send(name, values) as Promise<Outcome<Result<Name>>>;
}

/** The answer to exactly this question. If it is not known yet, the page is drawn again when it is. */
export function answerTo<Name extends keyof Calls>(
  name: Name,
  ...values: Parameters<Calls[Name]>
): Answer<Result<Name>> {
  return engineFor(values).answerTo(name, values) as Answer<Result<Name>>;
}

export function valueOf<T>(answer: Answer<T>): T | undefined {
  return answer && "value" in answer ? answer.value : undefined;
}
