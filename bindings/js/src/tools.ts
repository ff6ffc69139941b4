// The second WebAssembly module, which only `read`, `judge`, `draw` and `graph` bring in.

import code from "./generated/tools.js";
import type { Instance } from "./instance.js";
import type { OfTools, Reply, Request } from "./operations.js";
import { Pool } from "./pool.js";
import { encode } from "./request.js";

/** About the most memory that a call takes for each byte of its input. */
const GROWTH = 20;

const pool = new Pool(code);

/** An instance with room for an input of so many bytes. */
export function toolsFor(bytes: number): Instance {
  return pool.withRoomFor(GROWTH * bytes);
}

export function callTool<Name extends keyof OfTools>(
  name: Name,
  request: Request<Name>,
  bytes: number,
  timeoutMs?: number,
): Reply<Name> {
  return toolsFor(bytes).call(name, encode(request), timeoutMs);
}
