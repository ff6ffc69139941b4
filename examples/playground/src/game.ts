// What a player can do. Another tab may have played, and the day may have ended, since the page was drawn.

import {
  fetchSchedule,
  isOver,
  loadProgress,
  type Progress,
  saveProgress,
  today,
  unplayed,
} from "./days.js";
import { ask } from "./engine.js";
import { go, state, type State, update } from "./model.js";

const CLOCK_MS = 10_000;

let lastAction: Promise<unknown> = Promise.resolve();

/** The game on show. An earlier day can be opened only if it was started. */
export function gameOf({ address, today, progress, schedule }: State): Progress | undefined {
  const started = progress.get(address.day ?? today) ?? progress.get(today);
  return started ?? (Array.isArray(schedule) ? unplayed(schedule, today) : undefined);
}

function isInPlay(game: Progress): boolean {
  const hasBegun = game.moves.length > 0 || state.typed !== "" || state.givingUp !== undefined;
  return state.address.view === "play" && hasBegun && !isOver(game);
}

/** Takes in the clock and the other tabs, and returns whether the game on show is as it was. */
function catchUp(): boolean {
  const before = gameOf(state);
  if (before && state.today !== today() && isInPlay(before)) {
    const progress = new Map(state.progress).set(before.date, before);
    go({ day: before.date }, { progress });
  }
  // Where the store has refused a move, it is behind.
  const stored = [...loadProgress()].filter(([date]) => !state.unkeptDays.includes(date));
  const next = { ...state, today: today(), progress: new Map([...state.progress, ...stored]) };
  const after = gameOf(next);
  const isSame = JSON.stringify(before) === JSON.stringify(after);
  const isNewDay = before && before.date !== after?.date;
  const news = { kind: "news", text: "A new day has begun, and here is its puzzle." } as const;
  update({ ...next, remark: isSame ? state.remark : isNewDay ? news : undefined });
  return isSame;
}

/** Actions take turns, so that a quick second move follows the first. Returns whether this one was taken. */
function act(
  change: (game: Progress) => Promise<Progress | undefined> | Progress,
): Promise<boolean> {
  const acted = lastAction.then(async () => {
    const game = gameOf(state);
    const changed = game && catchUp() && !isOver(game) && (await change(game));
    if (!changed || !catchUp() || JSON.stringify(gameOf(state)) !== JSON.stringify(game))
      return false;
    const others = state.unkeptDays.filter((date) => date !== changed.date);
    update({
      progress: new Map(state.progress).set(changed.date, changed),
      unkeptDays: saveProgress(changed) ? others : [...others, changed.date],
      remark: undefined,
    });
    return true;
  });
  lastAction = acted;
  return acted;
}

/** Plays what has been typed. Returns whether that was refused, and so is back in its box. */
export async function playTyped(): Promise<boolean> {
  // The word is for the game on show, even if midnight has just passed.
  catchUp();
  const typed = state.typed.trim();
  if (!typed) return false;
  update({ typed: "" });
  const isPlayed = await act(async (game) => {
    const answer = await ask("move", game, typed);
    if ("value" in answer) return { ...game, moves: [...game.moves, answer.value] };
    update({ remark: { kind: "refusal", text: answer.problem } });
    return undefined;
  });
  if (isPlayed || state.typed) return false;
  update({ typed });
  return true;
}

export const undo = (): Promise<boolean> =>
  act((game) => ({ ...game, moves: game.moves.slice(0, -1) }));

/** Gives up the game that the open question is about, and no other. */
export function giveUp(): Promise<boolean> {
  catchUp();
  const date = state.givingUp?.date;
  update({ givingUp: undefined });
  return act((game) => (game.date === date ? { ...game, hasGivenUp: true } : game));
}

addEventListener("storage", catchUp);
document.addEventListener("visibilitychange", catchUp);
setInterval(() => state.today === today() || catchUp(), CLOCK_MS);
catchUp();
void fetchSchedule().then((schedule) => update({ schedule }));
