// The options that queries share.

import * as check from "./check.js";
import type * as operations from "./operations.js";
import type { Rules } from "./types.js";

export const RULES = ["require", "avoid", "maxLength", "timeoutMs"] as const;

export function rulesOf({ require, avoid, maxLength }: Rules): operations.Rules {
  return {
    require: check.optional(check.text, require, "require"),
    avoid: check.optional(check.words, avoid, "avoid"),
    maxLength: check.optional(check.size, maxLength, "maxLength"),
  };
}
