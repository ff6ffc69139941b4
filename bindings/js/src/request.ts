// Writes a request as `wasm/request.rs` reads it: each field's name, and then its value.

import { LadderError, outOfMemory } from "./error.js";

type Value = number | boolean | null | undefined | string | Uint8Array | readonly Value[];
export type Fields = Readonly<Record<string, Value>>;

/** A value starts with one of these, and then the size of the rest. */
const TAGS = { absent: 0, number: 1, false: 2, true: 3, text: 4, bytes: 5, list: 6 };
const HEADER_BYTES = 5;

const KEPT_BYTES = 1 << 16;
const MOST_BYTES = 2 ** 31 - 1;

const kept = new Uint8Array(KEPT_BYTES);
const keptView = new DataView(kept.buffer);
let bytes = kept;
let view = keptView;
let used = 0;

/** The result is good until the next call. Two results joined are one request with the fields of both. */
export function encode(...parts: Fields[]): Uint8Array {
  used = 0;
  try {
    for (const fields of parts) {
      for (const name in fields) {
        if (fields[name] === undefined) continue;
        write(name);
        write(fields[name]);
      }
    }
    return bytes.subarray(0, used);
  } catch (error) {
    throw error instanceof RangeError ? outOfMemory(error) : error;
  } finally {
    bytes = kept;
    view = keptView;
  }
}

function write(value: Value): void {
  makeRoom(HEADER_BYTES);
  const start = used;
  used += HEADER_BYTES;
  const tag = writeBody(value);
  bytes[start] = tag;
  view.setUint32(start + 1, used - start - HEADER_BYTES, true);
}

/** Returns its tag. */
function writeBody(value: Value): number {
  if (typeof value === "string") {
    writeText(value);
    return TAGS.text;
  }
  if (typeof value === "number") {
    makeRoom(8);
    view.setFloat64(used, value, true);
    used += 8;
    return TAGS.number;
  }
  if (typeof value === "boolean") return value ? TAGS.true : TAGS.false;
  if (value === null || value === undefined) return TAGS.absent;
  if (value instanceof Uint8Array) {
    makeRoom(value.length);
    bytes.set(value, used);
    used += value.length;
    return TAGS.bytes;
  }
  for (const item of value) write(item);
  return TAGS.list;
}

/** For a word, this is several times as fast as the host's encoder. */
function writeText(text: string): void {
  makeRoom(3 * text.length);
  const out = bytes;
  let end = used;
  for (let at = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    if (unit < 0x80) {
      out[end++] = unit;
      continue;
    }
    const point = text.codePointAt(at) as number;
    if (point >= 0xd800 && point < 0xe000) {
      const start = JSON.stringify(text.slice(0, 40));
      throw new LadderError("invalid-word", `${start} has half of a surrogate pair`);
    }
    const more = point < 0x800 ? 1 : point < 0x10000 ? 2 : 3;
    out[end++] = (0xff80 >> more) | (point >> (6 * more));
    for (let left = more - 1; left >= 0; left--) out[end++] = 0x80 | ((point >> (6 * left)) & 0x3f);
    if (more === 3) at++;
  }
  used = end;
}

function makeRoom(more: number): void {
  if (used + more <= bytes.length) return;
  if (used + more > MOST_BYTES) throw new LadderError("too-large", "the input is over 2 GiB");
  const larger = new Uint8Array(Math.min(Math.max(2 * bytes.length, used + more), MOST_BYTES));
  larger.set(bytes.subarray(0, used));
  bytes = larger;
  view = new DataView(larger.buffer);
}
