// A game is so quick to replay that the page keeps only its moves.

import { type Dictionary, type Fault, Game } from "wordladder";
import { english } from "wordladder/english";

import type { Day, Progress } from "../days.js";
import { counted, quoted } from "../text.js";
import { QUERY_MS } from "./lists.js";

let words: Dictionary | undefined;

function replay({ begin, end }: Day, moves: string[] = []): Game {
  words ??= english({ normalize: true });
  const game = new Game(words, begin, end, { timeoutMs: QUERY_MS });
  for (const word of moves) {
    if (game.play(word)) throw new Error(`${quoted(word)} can no longer be played. Undo it.`);
  }
  return game;
}

export function puzzle(day: Day): { par: number; solution: string[] } {
  const game = replay(day);
  const solution = game.solution();
  if (game.parMoves === null || solution === null) throw new Error("This puzzle has no solution.");
  return { par: game.parMoves, solution };
}

export interface Position {
  movesLeft: number | null;
  hint: string | null;
  /** A hint goes round the hidden words, and so may leave as many moves as there were. */
  isHintNearer: boolean;
}

export function position(progress: Progress): Position {
  const game = replay(progress, progress.moves);
  const [movesLeft, hint] = [game.movesLeft, game.hint()];
  if (hint) game.play(hint);
  return { movesLeft, hint, isHintNearer: (game.movesLeft ?? 0) < (movesLeft ?? 0) };
}

/** The word as the list spells it, if it may be played. */
export function move(progress: Progress, typed: string): string {
  const game = replay(progress, progress.moves);
  const fault = game.play(typed);
  const last = game.played.at(-1) as string;
  if (fault) throw new Error(refusal(fault, typed.toLowerCase(), last));
  return last;
}

function refusal({ kind }: Fault, typed: string, last: string): string {
  if (kind === "not-a-word") return "Type one word, in letters alone.";
  const [letters, old] = [[...typed.normalize()], [...last]];
  if (letters.length !== old.length)
    return `${quoted(typed)} has ${counted(letters.length, "letter")}. Your word needs ${old.length}.`;
  const changed = letters.filter((letter, at) => letter !== old[at]).length;
  if (changed === 0) return `You are at ${quoted(last)} already. Change one letter.`;
  if (changed > 1)
    return `${quoted(typed)} changes ${changed} letters of ${quoted(last)}. Change just one.`;
  return `${quoted(typed)} is not in our word list.`;
}
