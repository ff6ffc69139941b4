// The options that queries share.

import * as check from "./check.js";
import type { Held } from "./held.js";
import type * as operations from "./operations.js";
import type { Rules } from "./types.js";
import { WordSet } from "./word-set.js";

export const RULES = ["require", "avoid", "maxLength", "timeoutMs"] as const;

export function rulesOf(held: Held, { require, avoid, maxLength }: Rules): operations.Rules {
  const avoidSet = avoid instanceof WordSet && avoid.kept.words === held ? avoid.kept : undefined;
  return {
    require: check.optional(check.text, require, "require"),
    avoid: avoidSet ? undefined : check.optional(check.words, avoid, "avoid"),
    avoidSet,
    maxLength: check.optional(check.size, maxLength, "maxLength"),
  };
}
