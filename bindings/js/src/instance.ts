// One WebAssembly instance, and how a call crosses into it. `wasm/boundary.rs` is the other side.

import { type Argument, encode } from "./arguments.js";
import { type ErrorKind, LadderError } from "./error.js";

interface Exports {
  memory: WebAssembly.Memory;
  __stack_pointer: WebAssembly.Global;
  make_room(bytes: number): number;
}

type Operation = (hasDeadline: boolean) => number;

/** A function of the caller's that prices a step or weighs a word. */
export type Callback = (...words: string[]) => unknown;

/** A call that is under way. */
interface Frame {
  deadline: number;
  callback: Callback | undefined;
  reply: unknown;
  failure: { error: unknown } | undefined;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export function decode(bytes: Uint8Array): string {
  return decoder.decode(bytes);
}

export class Instance {
  /** Once it has run out of memory, it may have leaked most of it. Its objects still answer. */
  hasRunOut = false;
  readonly #exports: Exports;
  readonly #operations = new Map<string, Operation>();
  readonly #topOfStack: unknown;
  #heap = new Uint8Array();
  #frame: Frame | undefined;

  constructor(module: WebAssembly.Module) {
    const { exports } = new WebAssembly.Instance(module, { host: this.#host() });
    this.#exports = exports as unknown as Exports;
    this.#topOfStack = this.#exports.__stack_pointer.value;
    for (const [name, operation] of Object.entries(exports)) {
      if (name.startsWith("op_")) this.#operations.set(name.slice(3), operation as Operation);
    }
  }

  /** The size of its memory, which never shrinks. */
  get bytes(): number {
    return this.#memory().length;
  }

  call(
    name: string,
    values: readonly Argument[],
    timeoutMs = Infinity,
    callback?: Callback,
  ): unknown {
    const operation = this.#operations.get(name) as Operation;
    const hasDeadline = timeoutMs < Infinity;
    const deadline = hasDeadline ? performance.now() + timeoutMs : Infinity;
    const frame: Frame = { deadline, callback, reply: undefined, failure: undefined };
    const outer = this.#frame;
    let number: number;
    try {
      this.#frame = frame;
      const encoded = encode(values);
      const start = this.#exports.make_room(encoded.length) >>> 0;
      this.#memory().set(encoded, start);
      number = operation(hasDeadline);
    } catch (error) {
      throw error instanceof LadderError ? error : this.#recover(error, outer === undefined);
    } finally {
      this.#frame = outer;
    }
    if (frame.failure) throw frame.failure.error;
    return frame.reply === undefined ? number : frame.reply;
  }

  /** Rust has no way back from a failed allocation but a trap, which skips the rest of the call. */
  #recover(cause: unknown, isOutermost: boolean): LadderError {
    this.hasRunOut = true;
    if (isOutermost) this.#exports.__stack_pointer.value = this.#topOfStack;
    const message = "the call needs more memory than WebAssembly can have, which is at most 4 GiB";
    return new LadderError("out-of-memory", message, { cause });
  }

  #memory(): Uint8Array {
    // A view is emptied when its memory grows.
    if (this.#heap.length === 0) this.#heap = new Uint8Array(this.#exports.memory.buffer);
    return this.#heap;
  }

  #host(): WebAssembly.ModuleImports {
    const frame = (): Frame => this.#frame as Frame;
    // An address over 2 GiB arrives as a negative number.
    const bytes = (start: number, length: number): Uint8Array =>
      this.#memory().subarray(start >>> 0, (start >>> 0) + length);
    const json = (start: number, length: number): unknown =>
      JSON.parse(decode(bytes(start, length)));
    return {
      reply_json: (start: number, length: number): void => {
        frame().reply = json(start, length);
      },
      reply_bytes: (start: number, length: number): void => {
        frame().reply = bytes(start, length).slice();
      },
      fail: (start: number, length: number): void => {
        const [name, message] = json(start, length) as [string, string];
        const kind = name.replace(/\B[A-Z]/g, "-$&").toLowerCase() as ErrorKind;
        frame().failure ??= { error: new LadderError(kind, message) };
      },
      is_combining_mark: (letter: number): boolean => /\p{M}/u.test(String.fromCodePoint(letter)),
      compose: (start: number, length: number, out: number, room: number): number =>
        encoder.encodeInto(decode(bytes(start, length)).normalize("NFC"), bytes(out, room)).written,
      is_time_up: (): boolean => performance.now() >= frame().deadline,
      call_back: (start: number, length: number): number =>
        callBack(frame(), json(start, length) as string[]),
    };
  }
}

/** An exception must not pass through Rust, so it waits until the call has returned. */
function callBack(frame: Frame, words: string[]): number {
  if (frame.failure) return NaN;
  try {
    const number = frame.callback?.(...words);
    if (typeof number === "number") return number;
    throw new LadderError("wrong-type", "the function must return a number");
  } catch (error) {
    frame.failure = { error };
    return NaN;
  }
}
