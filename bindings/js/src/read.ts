import * as check from "./check.js";
import { build, type Dictionary, type DictionaryOptions, wrap } from "./dictionary.js";
import { EXTRAS } from "./held.js";
import type { AboutList } from "./operations.js";
import { callTool } from "./tools.js";
import { decode } from "./utf8.js";

/** The command's options for reading a list. */
export interface ReadOptions extends Omit<DictionaryOptions, "normalize"> {
  /** The file's name, which gives its format and appears in messages. The default is "words.txt". */
  name?: string | undefined;
  /** An extension such as "csv", in place of the name's. */
  format?: string | undefined;
  encoding?: string | undefined;
  /** A column's name, or its place from 1. */
  column?: string | number | undefined;
  numberColumn?: string | number | undefined;
  /** Instead, a column of ranks, in which 1 is the most familiar. */
  rankColumn?: string | number | undefined;
  /** What separates a table's cells. */
  separator?: string | undefined;
  decimal?: "." | "," | undefined;
  /** Keeps capitals, so that bO and bo are different words. */
  keepCase?: boolean | undefined;
  language?: string | undefined;
  /** Apostrophes, hyphens or dots that count as letters. */
  allow?: string | undefined;
  /** Characters to take off each end of a word. */
  strip?: string | undefined;
  firstField?: boolean | undefined;
  allFields?: boolean | undefined;
  skipCapitalized?: boolean | undefined;
  /** Keeps only the words of this length, which is quicker. */
  letters?: number | undefined;
}

const column = (value: unknown, name: string): string | number =>
  typeof value === "number" ? check.size(value, name) : check.text(value, name);

const CHECKS = { flag: check.flag, text: check.text, column };

/**
 * Reads a word list as the command does. The dictionary then spells the words of each query as it
 * spelled the list's, and its `notes` say what was skipped.
 */
export function read(file: Uint8Array | ArrayBuffer, options: ReadOptions = {}): Dictionary {
  const known = callTool("settings", {}, 0);
  const others = ["name", "letters", "steps", "numbersFrom", ...EXTRAS];
  const given = check.options(options as Record<string, unknown>, [
    ...known.map(({ option }) => option),
    ...others,
  ]);
  const settings = known
    .filter(({ option }) => given[option] !== undefined)
    .flatMap(({ name, option, takes }) => [name, String(CHECKS[takes](given[option], option))]);
  const letters = check.optional(check.size, options.letters, "letters");
  const name = check.text(options.name ?? "words.txt", "name");
  const request = { name, file: check.bytes(file, "file"), settings, letters };

  const deadline = performance.now() + check.timeout(options.timeoutMs);
  const reply = callTool("read", request, request.file.length, options.timeoutMs);
  const end = reply.indexOf("\n".charCodeAt(0));
  const { numbers, ...said } = JSON.parse(decode(reply.subarray(0, end))) as AboutList;
  const entries = { words: reply.subarray(end + 1), numbers };
  const timeoutMs = Math.max(0, deadline - performance.now());
  return wrap(
    build({ entries, settings, letters, ...said }, { ...options, normalize: true, timeoutMs }),
  );
}
