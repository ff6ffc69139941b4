/** Stands for each letter of a coarse word. */
export const MASK = "•";

export const digits = (number: number | bigint): string => number.toLocaleString("en");

/** As in "1 word" and "1,024 words". */
export function counted(number: number | bigint, noun: string): string {
  return `${digits(number)} ${noun}${Number(number) === 1 ? "" : "s"}`;
}

export const quoted = (word: string): string => `“${word}”`;

/** The library's messages start in lower case, and have no full stop. */
export const sentence = (message: string): string =>
  `${message.replace(/^[a-z]+ /, (word) => word.charAt(0).toUpperCase() + word.slice(1))}.`;

export function headlineOf(count: bigint, length: number): string {
  if (count === 0n) return "No ladder";
  const size = `${counted(length, "word")} (${counted(length - 1, "step")})`;
  return `${counted(count, "shortest ladder")} of ${size}`;
}
