// Results that live in WebAssembly, with no `free()` and no wait for a finaliser.
//
// Only the most recently used stay there. Each remembers the call that made it, and one that was
// dropped is made again when it is next needed.

import type { Argument } from "./arguments.js";
import type { Callback, Instance } from "./instance.js";

const MOST_KEPT = 256;
const MOST_BYTES = 64 << 20;
/** A call can need a result and the one that it was made from, whatever their size. */
const FEWEST_KEPT = 4;

/** What a call that makes a result replies. */
export type Made<Facts extends unknown[] = unknown[]> = [handle: number, bytes: number, ...Facts];

interface Recent {
  /** The one used longest ago comes first. */
  results: Set<Kept>;
  bytes: number;
}

const recents = new WeakMap<Instance, Recent>();

export class Kept {
  readonly instance: Instance;
  readonly #makeAgain: () => Made;
  readonly #recent: Recent;
  #handle: number | undefined;
  #bytes = 0;

  constructor(instance: Instance, made: Made, makeAgain: () => Made) {
    this.instance = instance;
    this.#makeAgain = makeAgain;
    this.#recent = recents.get(instance) ?? { results: new Set(), bytes: 0 };
    recents.set(instance, this.#recent);
    this.#hold(made);
  }

  /** It is good until another result is made. */
  get handle(): number {
    if (this.#handle === undefined) return this.#hold(this.#makeAgain());
    this.#recent.results.delete(this);
    this.#recent.results.add(this);
    return this.#handle;
  }

  call(name: string, values: Argument[] = [], timeoutMs?: number, callback?: Callback): unknown {
    try {
      return this.instance.call(name, [this.handle, ...values], timeoutMs, callback);
    } catch (error) {
      // The call may have been cut short in the middle of a change.
      if (this.instance.hasRunOut) this.drop();
      throw error;
    }
  }

  drop(): void {
    if (this.#handle === undefined) return;
    const handle = this.#handle;
    this.#handle = undefined;
    this.#recent.results.delete(this);
    this.#recent.bytes -= this.#bytes;
    this.instance.call("free", [handle]);
  }

  #hold([handle, bytes]: Made): number {
    const recent = this.#recent;
    this.#handle = handle;
    this.#bytes = bytes;
    recent.results.add(this);
    recent.bytes += bytes;
    for (const oldest of recent.results) {
      const { size } = recent.results;
      if (size <= FEWEST_KEPT || (size <= MOST_KEPT && recent.bytes <= MOST_BYTES)) break;
      oldest.drop();
    }
    return handle;
  }
}
