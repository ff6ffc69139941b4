// The options that queries share.

import type { Argument } from "./arguments.js";
import * as check from "./check.js";
import type { Rules } from "./types.js";

export const RULES = ["require", "avoid", "maxLength", "timeoutMs"] as const;

/** As `Call::rules` reads them. */
export function rulesOf({ require = "none", avoid, maxLength }: Rules): Argument[] {
  return [
    check.text(require, "require"),
    check.optional(check.words, avoid, "avoid") ?? [],
    check.optional(check.size, maxLength, "maxLength"),
  ];
}
