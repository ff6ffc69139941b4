// Chooses the instance for each new list.
//
// Small lists share one until it is full, and a large list starts another. The garbage collector
// takes an instance whole once nothing in it is used, even in the middle of a loop.

import { LadderError } from "./error.js";
import { Instance } from "./instance.js";

const SHARED_BYTES = 32 << 20;

export class Pool {
  readonly #code: string;
  #module: WebAssembly.Module | undefined;
  #shared: Instance | undefined;

  /** `code` has a character for each byte of the module, so that nothing has to be fetched or awaited. */
  constructor(code: string) {
    this.#code = code;
  }

  /** An instance for work that will take about this many bytes. */
  withRoomFor(bytes: number): Instance {
    if (bytes > SHARED_BYTES / 2) return this.#start();
    if (!this.#shared || this.#shared.hasTrapped || this.#shared.bytes + bytes > SHARED_BYTES) {
      this.#shared = this.#start();
    }
    return this.#shared;
  }

  #start(): Instance {
    this.#module ??= new WebAssembly.Module(toBytes(this.#code));
    try {
      return new Instance(this.#module);
    } catch (cause) {
      throw new LadderError("out-of-memory", "there is no memory for another list", { cause });
    }
  }
}

function toBytes(code: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(code.length);
  for (let at = 0; at < code.length; at++) bytes[at] = code.charCodeAt(at);
  return bytes;
}
