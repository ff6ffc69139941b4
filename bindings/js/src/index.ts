// The engine's side of the package. The tools are a second WebAssembly module, so that a game need
// not download them. A failed allocation is a trap that leaks all that its call held, so that
// instance is abandoned, and its dictionaries are built again in another.

export { Dictionary, type DictionaryOptions } from "./dictionary.js";
export type { Distances } from "./distances.js";
export { type ErrorKind, LadderError } from "./error.js";
export { Game, type GameOptions } from "./game.js";
export type { Ladders } from "./ladders.js";
export type * from "./types.js";
export type { WordSet } from "./word-set.js";
