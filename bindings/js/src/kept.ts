// Results that live in WebAssembly, with no `free()` and no wait for a finaliser.
//
// Only the most recently used stay there. Each remembers the call that made it, and one that was
// dropped, or whose instance has trapped, is made again when it is next needed. That shows that
// the program does use so many, and more are kept from then on.

import { free, type Held } from "./held.js";
import type { Callback, Instance } from "./instance.js";
import type { Made, OfResult, Reply, Request } from "./operations.js";
import { encode } from "./request.js";

/** A game lasts through many answers, so each kind has a cache of its own. */
type Kind = "brief" | "lasting";

const FIRST_ROOM = 64 << 20;
const MOST_ROOM = 1 << 30;
/** Each counts as at least so many bytes. With few brief results, their memory stays in the processor's cache. */
const LEAST_BYTES = { brief: FIRST_ROOM / 256, lasting: 1024 };
/** A call can need a result and the one that it was made from, whatever their size. */
const FEWEST_KEPT = 4;

/** The results of one kind in one instance, in a ring from the one used longest ago. */
interface Cache {
  ring: Link;
  size: number;
  bytes: number;
  room: number;
}

class Link {
  older: Link = this;
  newer: Link = this;
  readonly kept: Kept | undefined;

  constructor(kept?: Kept) {
    this.kept = kept;
  }

  remove(): void {
    this.older.newer = this.newer;
    this.newer.older = this.older;
  }

  putBefore(next: Link): void {
    this.remove();
    this.older = next.older;
    this.newer = next;
    this.older.newer = next.older = this;
  }
}

const caches = { brief: new WeakMap<Instance, Cache>(), lasting: new WeakMap<Instance, Cache>() };

function cacheOf(instance: Instance, kind: Kind): Cache {
  let cache = caches[kind].get(instance);
  if (!cache) {
    cache = { ring: new Link(), size: 0, bytes: 0, room: FIRST_ROOM };
    caches[kind].set(instance, cache);
  }
  return cache;
}

/** Where a result is, while it is in WebAssembly. */
interface Place {
  instance: Instance;
  handle: number;
  bytes: number;
  cache: Cache;
  link: Link;
}

export class Kept {
  /** The words that it is about, whose instance it shares. */
  readonly words: Held;
  readonly #makeAgain: () => Made;
  readonly #kind: Kind;
  #place: Place | undefined;

  constructor(words: Held, made: Made, makeAgain: () => Made, kind: Kind = "brief") {
    this.#kind = kind;
    this.words = words;
    this.#makeAgain = makeAgain;
    this.#hold(made, false);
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
    const { instance, handle, bytes, cache, link } = this.#place;
    this.#place = undefined;
    link.remove();
    cache.size--;
    cache.bytes -= bytes;
    free(instance, handle);
  }

  #use(): Place {
    const hasTrapped = this.#place?.instance.hasTrapped ?? false;
    if (hasTrapped) this.drop();
    if (!this.#place) return this.#hold(this.#makeAgain(), !hasTrapped);
    this.#place.link.putBefore(this.#place.cache.ring);
    return this.#place;
  }

  #hold(made: Made, wasDroppedTooSoon: boolean): Place {
    const { instance } = this.words;
    const cache = cacheOf(instance, this.#kind);
    const bytes = Math.max(made.bytes, LEAST_BYTES[this.#kind]);
    const link = new Link(this);
    this.#place = { instance, handle: made.handle, bytes, cache, link };
    link.putBefore(cache.ring);
    cache.size++;
    cache.bytes += bytes;
    // Otherwise a program that goes round a few more than fit would lose each just before its turn.
    if (wasDroppedTooSoon) cache.room = Math.min(cache.room + bytes, MOST_ROOM);
    while (cache.size > FEWEST_KEPT && cache.bytes > cache.room) cache.ring.newer.kept?.drop();
    return this.#place;
  }
}
