export { Dictionary, type DictionaryOptions } from "./dictionary.js";
export type { Distances } from "./distances.js";
export { type ErrorKind, LadderError } from "./error.js";
export { Game, type GameOptions } from "./game.js";
export type { Ladders } from "./ladders.js";
export type * from "./types.js";
export type { WordSet } from "./word-set.js";
