// Writes a call's arguments as `wasm/call.rs` reads them.

import { LadderError, outOfMemory } from "./error.js";

/** `undefined` is a number that was not given. */
export type Argument = number | boolean | undefined | string | Uint8Array | readonly Argument[];

const KEPT_BYTES = 1 << 16;
const MOST_BYTES = 2 ** 31 - 1;
const LONE_SURROGATE = /\p{Surrogate}/u;
const encoder = new TextEncoder();

const kept = new Uint8Array(KEPT_BYTES);
const keptView = new DataView(kept.buffer);
let bytes = kept;
let view = keptView;
let used = 0;

/** The result is good until the next call. */
export function encode(values: readonly Argument[]): Uint8Array {
  used = 0;
  try {
    for (const value of values) write(value);
    return bytes.subarray(0, used);
  } catch (error) {
    throw error instanceof RangeError ? outOfMemory(error) : error;
  } finally {
    bytes = kept;
    view = keptView;
  }
}

function write(value: Argument): void {
  if (typeof value === "string") {
    writeText(value);
  } else if (typeof value !== "object") {
    makeRoom(8);
    view.setFloat64(used, Number(value), true);
    used += 8;
  } else if (value instanceof Uint8Array) {
    writeLength(value.length);
    makeRoom(value.length);
    bytes.set(value, used);
    used += value.length;
  } else {
    writeLength(value.length);
    for (const item of value) write(item);
  }
}

function writeLength(length: number): void {
  makeRoom(4);
  view.setUint32(used, length, true);
  used += 4;
}

function writeText(text: string): void {
  makeRoom(4 + 3 * text.length);
  const start = used + 4;
  // For a short word, a loop is several times as fast as the encoder.
  let length = 0;
  while (length < text.length && text.charCodeAt(length) < 0x80) {
    bytes[start + length] = text.charCodeAt(length);
    length++;
  }
  if (length < text.length) {
    if (LONE_SURROGATE.test(text)) {
      const start = JSON.stringify(text.slice(0, 40));
      throw new LadderError("invalid-word", `${start} has half of a surrogate pair`);
    }
    length = encoder.encodeInto(text, bytes.subarray(start)).written;
  }
  writeLength(length);
  used += length;
}

function makeRoom(more: number): void {
  if (used + more <= bytes.length) return;
  if (used + more > MOST_BYTES) throw new LadderError("too-large", "the input is over 2 GiB");
  const larger = new Uint8Array(Math.min(Math.max(2 * bytes.length, used + more), MOST_BYTES));
  larger.set(bytes.subarray(0, used));
  bytes = larger;
  view = new DataView(larger.buffer);
}
