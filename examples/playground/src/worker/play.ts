import { Game } from "wordladder";

import { builtIn, QUERY_MS } from "./lists.js";

export interface Position {
  played: string[];
  /** Why the first move that is not in `played` was refused. */
  fault: string | null;
  par: number;
  movesLeft: number | null;
  hint: string | null;
  solution: string[];
}

/** A game is so quick to replay that the page keeps only its moves. */
export function play(begin: string, end: string, moves: string[]): Position {
  const game = new Game(builtIn("change"), begin, end, { timeoutMs: QUERY_MS });
  const { parMoves: par } = game;
  const solution = game.solution();
  if (par === null || solution === null) throw new Error("Today’s puzzle has no solution.");
  let fault: string | null = null;
  for (const word of moves) {
    fault = game.play(word)?.message ?? null;
    if (fault !== null) break;
  }
  const { played, movesLeft } = game;
  return { played, fault, par, movesLeft, hint: game.hint(), solution };
}
