// Checks what callers pass, since plain JavaScript can pass anything.

import { LadderError } from "./error.js";

export function wrongType(name: string, wanted: string, value: unknown): LadderError {
  const given = value === null ? "null" : Array.isArray(value) ? "an array" : typeof value;
  return new LadderError("wrong-type", `${name} must be ${wanted}, and not ${given}`);
}

export function text(value: unknown, name: string): string {
  if (typeof value !== "string") throw wrongType(name, "a string", value);
  return value;
}

export function number(value: unknown, name: string): number {
  if (typeof value !== "number") throw wrongType(name, "a number", value);
  if (Number.isNaN(value)) throw new LadderError("invalid-option", `${name} must not be NaN`);
  return value;
}

/** A whole number from 0, or Infinity. */
export function size(value: unknown, name: string): number {
  const given = number(value, name);
  if (given >= 0 && Math.floor(given) === given) return given;
  throw new LadderError("invalid-option", `${name} must be a whole number, from 0`);
}

export function flag(value: unknown, name: string): boolean {
  if (value === undefined || typeof value === "boolean") return value ?? false;
  throw wrongType(name, "true or false", value);
}

export function optional<T>(
  check: (value: unknown, name: string) => T,
  value: unknown,
  name: string,
): T | undefined {
  return value === undefined ? undefined : check(value, name);
}

/** A string is iterable too, but nobody who passes one means its letters. */
export function list(value: unknown, name: string): unknown[] {
  if (typeof value !== "object" || value === null || !(Symbol.iterator in value)) {
    throw wrongType(name, "an array or other iterable", value);
  }
  return Array.from(value as Iterable<unknown>);
}

export function words(value: unknown, name: string): string[] {
  const each = `each of ${name}`;
  const all = list(value, name);
  for (const word of all) text(word, each);
  return all as string[];
}

export function bytes(value: unknown, name: string): Uint8Array {
  // Under Jest, or from another frame, it is no instance of our own ArrayBuffer.
  if (Object.prototype.toString.call(value) === "[object ArrayBuffer]")
    return new Uint8Array(value as ArrayBuffer);
  if (ArrayBuffer.isView(value))
    return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  throw wrongType(name, "a Uint8Array or an ArrayBuffer", value);
}

export function bigint(value: unknown, name: string): bigint {
  if (typeof value === "bigint") return value;
  if (Number.isInteger(number(value, name))) return BigInt(value as number);
  throw new LadderError("invalid-option", `${name} must be a whole number`);
}

/** As digits. With none given, it is random. */
export function seed(value: unknown): string {
  const given = bigint(value ?? Math.floor(Math.random() * 2 ** 53), "seed");
  if (BigInt.asUintN(64, given) === given) return String(given);
  throw new LadderError("invalid-option", "seed must be from 0 to 2 ** 64 - 1");
}

export function timeout(value: unknown): number {
  const milliseconds = optional(number, value, "timeoutMs") ?? Infinity;
  if (milliseconds >= 0) return milliseconds;
  throw new LadderError("invalid-option", "timeoutMs must not be negative");
}

export function callback(value: unknown, name: string): (...words: string[]) => unknown {
  if (typeof value !== "function") throw wrongType(name, "a function", value);
  return value as (...words: string[]) => unknown;
}

/** A mistyped option would otherwise be passed over in silence. */
export function options<T extends object>(given: T, known: readonly (keyof T & string)[]): T {
  const value: unknown = given;
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    throw wrongType("the options", "an object", value);
  }
  for (const key in given) {
    if (!(known as readonly string[]).includes(key)) {
      throw new LadderError(
        "invalid-option",
        `${key} is not an option; there are ${known.join(", ")}`,
      );
    }
  }
  return given;
}
