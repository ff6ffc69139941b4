// How a dictionary was made, so that it can be made again when its instance has trapped.

import { type Argument, encode } from "./arguments.js";
import type { Instance } from "./instance.js";
import type { Steps } from "./types.js";

export type Description = [
  handle: number,
  size: number,
  steps: Steps,
  lengths: number[],
  notes: string[],
];

export class Recipe {
  /** About the most memory that following it takes. */
  readonly bytes: number;
  readonly #operation: "build" | "open";
  readonly #request: Uint8Array;
  /** The request for each edit since, which starts with room for a handle. */
  readonly edits: readonly Uint8Array[];

  private constructor(
    operation: "build" | "open",
    request: Uint8Array,
    bytes: number,
    edits: readonly Uint8Array[],
  ) {
    this.#operation = operation;
    this.#request = request;
    this.bytes = bytes;
    this.edits = edits;
  }

  static of(operation: "build" | "open", values: Argument[], bytes: number): Recipe {
    return new Recipe(operation, encode(values).slice(), bytes, []);
  }

  withEdit(values: Argument[]): Recipe {
    const edit = encode([0, ...values]).slice();
    return new Recipe(this.#operation, this.#request, this.bytes, [...this.edits, edit]);
  }

  follow(instance: Instance, timeoutMs?: number): Description {
    let made = instance.call(this.#operation, this.#request, timeoutMs) as Description;
    for (const edit of this.edits) {
      const [before] = made;
      edit.set(encode([before]));
      made = instance.call("edited", edit) as Description;
      instance.call("free", encode([before]));
    }
    return made;
  }
}
