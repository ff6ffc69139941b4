// How a dictionary was made, so that it can be made again when its instance has trapped.

import type { Instance } from "./instance.js";
import type { Description, Request } from "./operations.js";
import { encode } from "./request.js";

export class Recipe {
  /** About the most memory that following it takes. */
  readonly bytes: number;
  readonly #operation: "build" | "open";
  readonly #request: Uint8Array;
  /** The request for each edit since, less the handle of what it edits. */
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

  static of<Name extends "build" | "open">(
    operation: Name,
    request: Request<Name>,
    bytes: number,
  ): Recipe {
    return new Recipe(operation, encode(request).slice(), bytes, []);
  }

  withEdit(request: Request<"edited">): Recipe {
    const edit = encode(request).slice();
    return new Recipe(this.#operation, this.#request, this.bytes, [...this.edits, edit]);
  }

  follow(instance: Instance, timeoutMs?: number): Description {
    let made = instance.call(this.#operation, this.#request, timeoutMs);
    for (const edit of this.edits) {
      const { handle } = made;
      const start = encode({ dictionary: handle });
      const request = new Uint8Array(start.length + edit.length);
      request.set(start);
      request.set(edit, start.length);
      made = instance.call("edited", request);
      instance.call("free", encode({ handle }));
    }
    return made;
  }
}
