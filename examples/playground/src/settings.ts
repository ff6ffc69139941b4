// The ways in which a visitor can have a file read.

import { quoted } from "./text.js";

/** Options of `read`. */
export type Settings = Partial<Record<string, string | boolean>>;

export const ENCODINGS: Partial<Record<string, string>> = {
  "windows-1252": "Western European",
  "windows-1250": "Central European",
  "windows-1251": "Cyrillic",
  "utf-16le": "UTF-16",
};

const LABELS = new Map<string, (value: string) => string>([
  ["encoding", (value): string => `Read it as ${ENCODINGS[value] ?? value}`],
  ["allFields", (): string => "Take every word"],
  ["firstField", (): string => "Take the first word of each entry"],
  ["column", (value): string => `Take column ${/^\d+$/.test(value) ? value : quoted(value)}`],
  ["separator", (value): string => `Split rows at ${value === "\t" ? "tabs" : quoted(value)}`],
  ["skipCapitalized", (): string => "Leave out words with a capital"],
  ["keepCase", (): string => "Tell capitals from small letters"],
  ["language", (): string => "Read it as Turkish"],
  ["allow", (value): string => `Count ${quoted(value)} as part of a word`],
  ["strip", (value): string => `Take ${quoted(value)} off the words`],
  ["format", (value): string => `Read it as a .${value} file`],
]);

export const isOffered = (option: string): boolean => LABELS.has(option);

export const labelOf = (option: string, value: string | boolean): string =>
  LABELS.get(option)?.(String(value)) ?? option;

/** Those that are in force. */
export function choicesOf(settings: Settings): [string, string | boolean][] {
  return Object.entries(settings).flatMap(([option, value]) => (value ? [[option, value]] : []));
}

/** As in "two.csv: take column 2". */
export function withChoices(name: string, settings: Settings): string {
  const labels = choicesOf(settings).map(([option, value]) =>
    labelOf(option, value).replace(/^./, (first) => first.toLowerCase()),
  );
  return labels.length > 0 ? `${name}: ${labels.join(", ")}` : name;
}
