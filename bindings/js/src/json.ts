// What `JSON.stringify` makes of the results that it could not otherwise write, or would write as {}.

/** Gives `value` a `toJSON` that no loop or comparison sees. */
export function withJson<T extends object>(value: T, toJSON: (this: T) => unknown): T {
  return Object.defineProperty(value, "toJSON", { value: toJSON });
}

/** A count is written as its digits, as the command writes it, since it may not fit a number. */
export function countAsDigits(this: { length: number; count: bigint }): {
  length: number;
  count: string;
} {
  return { length: this.length, count: String(this.count) };
}

/** It is written as an object. */
export function mapOf<Key extends string | number, Value>(
  entries: Iterable<readonly [Key, Value]>,
): Map<Key, Value> {
  const map = new Map<Key, Value>();
  for (const [key, value] of entries) map.set(key, value);
  return withJson(map, mapAsObject);
}

function mapAsObject(this: Map<string | number, unknown>): unknown {
  return Object.fromEntries(this);
}

/** It is written as an array. */
export function numbersOf(numbers: Uint32Array): Uint32Array {
  return withJson(numbers, function () {
    return Array.from(this);
  });
}
