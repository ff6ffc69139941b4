import { announce, byId, complain, element, onPress, setUsable } from "../dom.js";
import { ask } from "../engine.js";
import { rungs, spelled } from "../ladder.js";
import { counted, quoted, sentence } from "../text.js";
import type { Position } from "../worker/play.js";
import { type Day, fetchToday, loadMoves, saveMoves } from "./today.js";

const nextWord = byId<HTMLInputElement>("next-word");
let game: { day: Day; position: Position } | undefined;
let lastAction = Promise.resolve();

/** Actions take turns, so that a quick second move follows the first. */
function inTurn(act: () => Promise<void> | void): void {
  lastAction = lastAction.then(act).catch((error: unknown) => complain("play", error));
}

export function showPlay(): void {
  inTurn(async () => {
    if (game) return;
    const day = await fetchToday();
    await replay(day, loadMoves(day));
  });
}

async function replay(day: Day, moves: string[]): Promise<void> {
  const position = await ask("play", day.begin, day.end, moves);
  game = { day, position };
  saveMoves(day, position.played.slice(1));
  draw(day, position);
}

function draw(day: Day, position: Position): void {
  const { played, movesLeft, par, fault } = position;
  const date = new Date(`${day.date}T00:00`).toLocaleDateString("en", { dateStyle: "long" });
  const notes = [`${date}.`, "Change one letter a move.", `Par is ${counted(par, "move")}.`];
  announce("play", `Turn ${quoted(day.begin)} into ${quoted(day.end)}`, notes, true);
  const rows = played.map((word, at) => element("li", "", spelled(word, played[at - 1], "tiles")));
  byId("played").replaceChildren(...rows);
  byId("goal").replaceChildren(spelled(day.end, undefined, "tiles"));
  byId("move").hidden = byId("goal").hidden = movesLeft === 0;
  setUsable("hint", movesLeft !== 0);
  setUsable("undo", played.length > 1);
  say(fault === null ? progressOf(position) : sentence(fault), fault !== null);
}

function progressOf({ played, movesLeft, par }: Position): string {
  const moves = played.length - 1;
  if (movesLeft === null) return "There is no way on from here. Undo a move.";
  if (movesLeft > 0) return `${counted(moves, "move")} so far, and at least ${movesLeft} to go.`;
  const score = moves === par ? "which is par" : `${moves - par} over par`;
  return `Solved in ${counted(moves, "move")}, ${score}. Come back tomorrow for another.`;
}

function say(text: string, isProblem = false): void {
  byId("play-status").textContent = text;
  byId("play-status").classList.toggle("problem", isProblem);
}

function withGame(act: (day: Day, position: Position) => Promise<void> | void): void {
  inTurn(() => game && act(game.day, game.position));
}

byId("move").addEventListener("submit", () => {
  const word = nextWord.value.trim();
  nextWord.value = "";
  if (!word) say("Type a word first.", true);
  else withGame((day, { played }) => replay(day, [...played.slice(1), word]));
});
onPress("undo", () => withGame((day, { played }) => replay(day, played.slice(1, -1))));
onPress("hint", () =>
  withGame((_, { hint }) => say(hint ? `Try ${quoted(hint)}.` : "There is no hint. Undo a move.")),
);
onPress("reveal", () =>
  withGame((_, { solution }) => byId("solution").replaceChildren(rungs(solution))),
);
