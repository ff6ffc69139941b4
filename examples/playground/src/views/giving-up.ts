// The question whether to give up. It is open just while the state says so, and its game is on show.

import { isOver, type Progress } from "../days.js";
import { byId, onPress, setUsable } from "../dom.js";
import { gameOf, giveUp } from "../game.js";
import { state, type State, update } from "../model.js";

/** Longer than a double tap, whose second half would land on a button that has just appeared. */
const PAUSE_MS = 600;

const dialog = byId<HTMLDialogElement>("giving-up");

export function drawGivingUp(state: State): void {
  const { givingUp, address } = state;
  const game = address.view === "play" ? gameOf(state) : undefined;
  const isOpen = game !== undefined && game.date === givingUp?.date && !isOver(game);
  for (const id of ["keep-playing", "give-up"]) setUsable(id, givingUp?.takesAnswer === true);
  if (isOpen && !dialog.open) dialog.showModal();
  if (!isOpen && dialog.open) dialog.close();
}

export function askToGiveUp({ date }: Progress): void {
  const givingUp = { date, takesAnswer: false };
  update({ givingUp });
  setTimeout(() => {
    if (state.givingUp === givingUp) update({ givingUp: { date, takesAnswer: true } });
  }, PAUSE_MS);
}

const withdraw = (): void => update({ givingUp: undefined });

// The browser closes it too, for Escape.
dialog.addEventListener("cancel", withdraw);
dialog.addEventListener("close", () => dialog.open || withdraw());
onPress("keep-playing", withdraw);
onPress("give-up", giveUp);
