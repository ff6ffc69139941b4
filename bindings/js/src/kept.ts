// Results that live in WebAssembly, with no `free()` and no wait for a finaliser.
//
// Only the most recently used stay there. Each remembers the call that made it, and one that was
// dropped, or whose instance has trapped, is made again when it is next needed.

import { free, type Held } from "./held.js";
import type { Callback, Instance } from "./instance.js";
import type { Made, OfResult, Reply, Request } from "./operations.js";
import { encode } from "./request.js";

const MOST_KEPT = 256;
const MOST_BYTES = 64 << 20;
/** A call can need a result and the one that it was made from, whatever their size. */
const FEWEST_KEPT = 4;

interface Recent {
  /** The one used longest ago comes first. */
  results: Set<Kept>;
  bytes: number;
}

const recents = new WeakMap<Instance, Recent>();

/** Where a result is, while it is in WebAssembly. */
interface Place {
  instance: Instance;
  handle: number;
  bytes: number;
  recent: Recent;
}

export class Kept {
  /** The words that it is about, whose instance it shares. */
  readonly words: Held;
  readonly #makeAgain: () => Made;
  #place: Place | undefined;

  constructor(words: Held, made: Made, makeAgain: () => Made) {
    this.words = words;
    this.#makeAgain = makeAgain;
    this.#hold(made);
  }

  /** It is good until another result is made. */
  get handle(): number {
    return this.#use().handle;
  }

  call<Name extends keyof OfResult>(
    name: Name,
    request: Request<Name>,
    timeoutMs?: number,
    callback?: Callback,
  ): Reply<Name> {
    const { instance, handle } = this.#use();
    return instance.call(name, encode({ result: handle }, request), timeoutMs, callback);
  }

  drop(): void {
    if (!this.#place) return;
    const { instance, handle, bytes, recent } = this.#place;
    this.#place = undefined;
    recent.results.delete(this);
    recent.bytes -= bytes;
    free(instance, handle);
  }

  #use(): Place {
    if (this.#place?.instance.hasTrapped) this.drop();
    if (!this.#place) return this.#hold(this.#makeAgain());
    this.#place.recent.results.delete(this);
    this.#place.recent.results.add(this);
    return this.#place;
  }

  #hold({ handle, bytes }: Made): Place {
    const { instance } = this.words;
    const recent = recents.get(instance) ?? { results: new Set(), bytes: 0 };
    recents.set(instance, recent);
    this.#place = { instance, handle, bytes, recent };
    recent.results.add(this);
    recent.bytes += bytes;
    for (const oldest of recent.results) {
      const { size } = recent.results;
      if (size <= FEWEST_KEPT || (size <= MOST_KEPT && recent.bytes <= MOST_BYTES)) break;
      oldest.drop();
    }
    return this.#place;
  }
}
