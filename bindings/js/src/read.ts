import * as check from "./check.js";
import { build, type Dictionary, wrap } from "./dictionary.js";
import { EXTRAS, lettersOf, type List } from "./held.js";
import { callTool } from "./tools.js";
import type { DictionaryOptions } from "./types.js";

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

const SETTINGS = {
  format: check.text,
  encoding: check.text,
  column,
  numberColumn: column,
  language: check.text,
  allow: check.text,
  strip: check.text,
  firstField: check.flag,
  allFields: check.flag,
  skipCapitalized: check.flag,
};
const SETTING_NAMES = Object.keys(SETTINGS) as (keyof typeof SETTINGS)[];

/**
 * Reads a word list as the command does. The dictionary then spells the words of each query as it
 * spelled the list's, and its `notes` say what was skipped or guessed.
 */
export function read(file: Uint8Array | ArrayBuffer, options: ReadOptions = {}): Dictionary {
  check.options(options, [...SETTING_NAMES, "name", "letters", "steps", "numbersFrom", ...EXTRAS]);
  const bytes = check.bytes(file, "file");
  const settings = SETTING_NAMES.filter((name) => options[name] !== undefined).flatMap((name) => [
    name.replace(/[A-Z]/g, "_$&").toLowerCase(),
    String(SETTINGS[name](options[name], name)),
  ]);
  const values = [
    settings,
    lettersOf(options),
    check.text(options.name ?? "words.txt", "name"),
    bytes,
  ];
  const deadline = performance.now() + check.timeout(options.timeoutMs);
  const found = callTool("read", values, bytes.length, options.timeoutMs);
  const [text, numbers, notes] = found as [string, (number | null)[] | null, string[]];
  const list: List = {
    entries: [numbers?.map((number) => number ?? undefined) ?? [], text ? text.split("\n") : []],
    language: options.language ?? "en",
    allow: options.allow ?? "",
    notes,
  };
  const timeoutMs = Math.max(0, deadline - performance.now());
  return wrap(build(list, { ...options, normalize: true, timeoutMs }));
}
