// One WebAssembly instance, and how a call crosses into it. `wasm/boundary.rs` is the other side.

import { LadderError, outOfMemory } from "./error.js";
import type { Operation, Reply } from "./operations.js";
import { decode, encodeInto } from "./utf8.js";

interface Exports {
  memory: WebAssembly.Memory;
  report_panics(): void;
  make_room(bytes: number): number;
}

type Operations = Record<`op_${Operation}`, (hasDeadline: boolean) => number>;

type Failure = [LadderError["kind"], string, LadderError["details"]];

/** A function of the caller's that prices a step or weighs a word. */
export type Callback = (...words: string[]) => unknown;

/** A call that is under way. */
interface Frame {
  deadline: number;
  callback: Callback | undefined;
  reply: unknown;
  failure: { error: unknown } | undefined;
  isOutOfMemory: boolean;
  panic: string | undefined;
}

export class Instance {
  /**
   * A trap skips the rest of a call, and so leaks all that the call held. The instance then takes no
   * more calls, and what lived in it is made again in another.
   */
  hasTrapped = false;
  #exports: Exports | undefined;
  #heap = new Uint8Array();
  #frame: Frame | undefined;

  constructor(module: WebAssembly.Module) {
    const { exports } = new WebAssembly.Instance(module, { host: this.#host() });
    this.#exports = exports as unknown as Exports;
    this.#exports.report_panics();
  }

  /** The size of its memory, which never shrinks. */
  get bytes(): number {
    return this.#memory().length;
  }

  call<Name extends Operation>(
    name: Name,
    request: Uint8Array,
    timeoutMs = Infinity,
    callback?: Callback,
  ): Reply<Name> {
    const exports = this.#exports as Exports & Operations;
    const hasDeadline = timeoutMs < Infinity;
    const frame: Frame = {
      deadline: hasDeadline ? performance.now() + timeoutMs : Infinity,
      callback,
      reply: undefined,
      failure: undefined,
      isOutOfMemory: false,
      panic: undefined,
    };
    const outer = this.#frame;
    let number: number;
    try {
      this.#frame = frame;
      const start = exports.make_room(request.length) >>> 0;
      this.#memory().set(request, start);
      number = exports[`op_${name}`](hasDeadline);
    } catch (cause) {
      this.hasTrapped = true;
      throw errorOfTrap(frame, cause);
    } finally {
      this.#frame = outer;
      if (this.hasTrapped && !outer) this.#releaseMemory();
    }
    if (frame.failure) throw frame.failure.error;
    return (frame.reply === undefined ? number : frame.reply) as Reply<Name>;
  }

  /** Objects that are not used again must not keep gigabytes from the garbage collector. */
  #releaseMemory(): void {
    this.#exports = undefined;
    this.#heap = new Uint8Array();
  }

  #memory(): Uint8Array {
    // A view is emptied when its memory grows.
    if (this.#heap.length === 0 && this.#exports) {
      this.#heap = new Uint8Array(this.#exports.memory.buffer);
    }
    return this.#heap;
  }

  #host(): WebAssembly.ModuleImports {
    const frame = (): Frame => this.#frame as Frame;
    // An address over 2 GiB arrives as a negative number.
    const bytes = (start: number, length: number): Uint8Array =>
      this.#memory().subarray(start >>> 0, (start >>> 0) + length);
    const json = (start: number, length: number): unknown =>
      JSON.parse(decode(bytes(start, length)));
    const reply = (copy: () => unknown): void => {
      try {
        frame().reply = copy();
      } catch (cause) {
        const message = "the answer is too large for JavaScript to hold";
        frame().failure ??= { error: new LadderError("out-of-memory", message, { cause }) };
      }
    };
    return {
      reply_json: (start: number, length: number): void => reply(() => json(start, length)),
      reply_bytes: (start: number, length: number): void =>
        reply(() => bytes(start, length).slice()),
      reply_ladders: (
        handle: number,
        bytes: number,
        length: number,
        visited: number,
        count: number,
      ): void => {
        frame().reply = { handle, bytes: bytes >>> 0, length, visited, count };
      },
      out_of_memory: (): void => {
        frame().isOutOfMemory = true;
      },
      panicked: (start: number, length: number): void => {
        frame().panic = decode(bytes(start, length));
      },
      fail: (start: number, length: number): void => {
        const [kind, message, details] = json(start, length) as Failure;
        frame().failure ??= { error: new LadderError(kind, message, { details }) };
      },
      is_combining_mark: (letter: number): boolean => /\p{M}/u.test(String.fromCodePoint(letter)),
      compose: (start: number, length: number, out: number, room: number): number =>
        encodeInto(decode(bytes(start, length)).normalize("NFC"), bytes(out, room)),
      is_time_up: (): boolean => performance.now() >= frame().deadline,
      call_back: (start: number, length: number): number =>
        callBack(frame(), json(start, length) as string[]),
    };
  }
}

function errorOfTrap({ isOutOfMemory, panic }: Frame, cause: unknown): LadderError {
  if (isOutOfMemory && panic === undefined) return outOfMemory(cause);
  return new LadderError("internal", `the library failed: ${panic ?? String(cause)}`, { cause });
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
