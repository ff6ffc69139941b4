import * as check from "./check.js";
import { type Dictionary, heldBy } from "./dictionary.js";
import { Kept } from "./kept.js";
import type { Made } from "./operations.js";
import { rulesOf } from "./rules.js";
import type { Fault, Rules } from "./types.js";

export type GameOptions = Pick<Rules, "avoid" | "timeoutMs">;

/** What all games with the same end and rules share. */
class Target {
  readonly kept: Kept;
  readonly end: string;

  constructor(words: Dictionary, end: string, options: GameOptions) {
    const held = heldBy(words, "words");
    const request = {
      end: check.text(end, "end"),
      ...rulesOf(held, check.options(options, ["avoid", "timeoutMs"])),
    };
    const made = held.call("towards", request, check.timeout(options.timeoutMs));
    this.kept = new Kept(held, made, () => held.call("towards", request), "lasting");
    this.end = made.end;
  }
}

/**
 * One player's way from `begin` to `end`, neither of which need be listed.
 *
 * The words in `avoid` may not be played. If the list has numbers, a word whose number is not above 0
 * is hidden: it may be played, but is never in a hint or a solution.
 *
 * Starting a game measures every word's distance from the end; `startingAt` shares that.
 */
export class Game {
  readonly begin: string;
  readonly end: string;
  /** The fewest moves from the first word to the end, if there is a way. */
  readonly parMoves: number | null;
  /** The words in a shortest ladder, which is one more. */
  readonly parWords: number | null;
  readonly #target: Target;
  readonly #kept: Kept;
  readonly #moves: string[] = [];

  constructor(words: Dictionary, begin: string, end: string, options: GameOptions = {}) {
    this.#target = words instanceof Target ? words : new Target(words, end, options);
    const request = { begin: check.text(begin, "begin"), moves: this.#moves };
    const { kept } = this.#target;
    const [handle, first, parMoves] = kept.call("resume", request);
    const resume = (): Made => ({ handle: kept.call("resume", request)[0], bytes: 0 });
    this.#kept = new Kept(kept.words, { handle, bytes: 0 }, resume, "lasting");
    this.begin = first;
    this.parMoves = parMoves;
    this.parWords = this.parMoves === null ? null : this.parMoves + 1;
    this.end = this.#target.end;
  }

  /** A new game with the same end and rules, and this first word. */
  startingAt(begin: string): Game {
    return new Game(this.#target as unknown as Dictionary, begin, this.end);
  }

  /** Plays a word. Returns null, or the fault for which it was refused; the game is then unchanged. */
  play(word: string): Fault | null {
    const outcome = this.#kept.call("play", { word: check.text(word, "word") });
    if (typeof outcome === "object") return outcome;
    this.#moves.push(outcome === 0 ? word : outcome);
    return null;
  }

  /** Takes back the last move and returns its word, if there has been one. */
  undo(): string | null {
    this.#kept.call("undo", {});
    return this.#moves.pop() ?? null;
  }

  /** The next word of the `solution` from the last word played. */
  hint(): string | null {
    return this.#kept.call("hint", {});
  }

  /** The familiar ladder from the first word, once the hidden words are avoided. */
  solution(): string[] | null {
    return this.#kept.call("solution", {});
  }

  /** The words so far, the first one included. */
  get played(): string[] {
    return [this.begin, ...this.#moves];
  }

  /** The moves so far, which is one fewer than the words. */
  get moves(): number {
    return this.#moves.length;
  }

  /** The fewest moves from the last word to the end, if there is a way. */
  get movesLeft(): number | null {
    return this.#kept.call("moves_left", {});
  }

  get finished(): boolean {
    return this.movesLeft === 0;
  }

  /** For `JSON.stringify`. It does not give the solution away. */
  toJSON(): Pick<Game, "begin" | "end" | "parMoves" | "parWords" | "played" | "finished"> {
    const { begin, end, parMoves, parWords, played, finished } = this;
    return { begin, end, parMoves, parWords, played, finished };
  }
}
