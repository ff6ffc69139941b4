// The second WebAssembly module, which only `read`, `judge`, `draw` and `graph` bring in.

import { type Argument, encode } from "./arguments.js";
import code from "./generated/tools.js";
import { Pool } from "./pool.js";

/** About the most memory that a call takes for each byte of its input. */
const GROWTH = 20;

const pool = new Pool(code);

export function callTool(
  name: string,
  values: Argument[],
  bytes: number,
  timeoutMs?: number,
): unknown {
  return pool.withRoomFor(GROWTH * bytes).call(name, encode(values), timeoutMs);
}
