import { addressOf } from "../address.js";
import { type Day, isOver, isWon, type Progress } from "../days.js";
import {
  announce,
  byId,
  element,
  fill,
  type Heading,
  onPress,
  setText,
  setUsable,
  setValue,
} from "../dom.js";
import { answerTo, valueOf } from "../engine.js";
import { gameOf, playTyped, undo } from "../game.js";
import { rungs, spelled } from "../ladder.js";
import { state, type State, update } from "../model.js";
import { counted, quoted } from "../text.js";
import { askToGiveUp } from "./giving-up.js";

const SHOWN_DAYS = 7;

const nextWord = byId<HTMLInputElement>("next-word");
let drawnDate: string | undefined;

const dateOf = ({ date }: Day): string =>
  new Date(`${date}T00:00`).toLocaleDateString("en", { dateStyle: "long" });

export function drawPlay(state: State): void {
  const game = gameOf(state);
  if (!game) {
    const { schedule } = state;
    const failure = schedule instanceof Error ? { problem: schedule.message } : undefined;
    return announce("play", failure, (heading: Heading) => heading);
  }
  const { date, begin, end, moves } = game;
  const answer = answerTo("puzzle", { date, begin, end });
  announce("play", answer, ({ par }) => ({
    headline: `Turn ${quoted(begin)} into ${quoted(end)}`,
    notes: [`${dateOf(game)}.`, "Change one letter a move.", `Par is ${counted(par, "move")}.`],
    hasBody: true,
  }));
  const puzzle = valueOf(answer);
  if (!puzzle) return;
  const played = [begin, ...moves];
  const hadFocus = byId("move").contains(document.activeElement);
  fill("played", played.join(), () =>
    played.map((word, at) => element("li", "", spelled(word, played[at - 1], "tiles"))),
  );
  fill("goal", end, () => [spelled(end, undefined, "tiles")]);
  setValue("next-word", state.typed);
  byId("play-unkept").hidden = !state.unkeptDays.includes(date);
  byId("move").hidden = isOver(game);
  byId("goal").hidden = isWon(game);
  const isRevealed = game.hasGivenUp || state.remark?.kind === "solution";
  fill("solution", isRevealed && puzzle, () =>
    isRevealed ? ["A solution: ", rungs(puzzle.solution)] : [],
  );
  setUsable("hint", !isOver(game));
  setUsable("undo", !isOver(game) && moves.length > 0);
  setUsable("reveal", !isRevealed);
  setText("play-status", statusOf(state, game, puzzle.par));
  byId("play-status").classList.toggle("problem", state.remark?.kind === "refusal");
  if (hadFocus && isOver(game)) byId("play-status").focus({ preventScroll: true });
  const isNewlyShown = drawnDate !== date;
  drawnDate = date;
  // The link that led here is about to go.
  if (isNewlyShown && byId("other-days").contains(document.activeElement))
    byId("play-headline").focus({ preventScroll: true });
  if ((isNewlyShown && moves.length > 0) || byId("play-foot").contains(document.activeElement))
    byId("play-foot").scrollIntoView({ block: "nearest" });
  drawOtherDays(state, game);
}

function statusOf({ remark, today }: State, game: Progress, par: number): string {
  const moves = game.moves.length;
  const comeBack = game.date === today ? " Come back tomorrow for another." : "";
  if (remark && "text" in remark) return remark.text;
  if (game.hasGivenUp) return `You gave up on this one.${comeBack}`;
  if (isWon(game)) {
    return `Solved in ${counted(moves, "move")}, ${moves === par ? "which is par" : `${moves - par} over par`}.${comeBack}`;
  }
  const answer = answerTo("position", game);
  if (!answer) return "…";
  if ("problem" in answer) return answer.problem;
  const { movesLeft, hint, isHintNearer } = answer.value;
  const detour = " It is no nearer: the shortest way has a word that hints never give.";
  if (remark && hint) return `Try ${quoted(hint)}.${isHintNearer ? "" : detour}`;
  if (remark) return "There is no hint. Undo a move.";
  if (movesLeft === null) return "There is no way on from here. Undo a move.";
  return `${counted(moves, "move")} so far, and at least ${movesLeft} to go.`;
}

function drawOtherDays({ address, progress, today }: State, shown: Progress): void {
  const link = (text: string, day?: string): HTMLElement =>
    element(
      "li",
      "",
      Object.assign(element("a", "", text), { href: addressOf({ ...address, day }) }),
    );
  const earlier = [...progress.values()].filter(
    ({ date }) => date !== shown.date && date !== today,
  );
  const latest = earlier.sort((a, b) => b.date.localeCompare(a.date)).slice(0, SHOWN_DAYS);
  fill("other-days", JSON.stringify([addressOf(address), shown.date, today, latest]), () => [
    ...(shown.date === today ? [] : [link("Today’s puzzle")]),
    ...latest.map((game) => {
      const unsolved = game.hasGivenUp ? "given up" : "unfinished";
      return link(
        `${dateOf(game)}: ${isWon(game) ? `solved in ${game.moves.length}` : unsolved}`,
        game.date,
      );
    }),
  ]);
}

nextWord.addEventListener("input", () => update({ typed: nextWord.value }));
byId("move").addEventListener("submit", () => {
  nextWord.focus();
  void playTyped().then((isRefused) => isRefused && nextWord.select());
});
onPress("undo", undo);
onPress("hint", () => update({ remark: { kind: "hint" } }));
onPress("reveal", () => {
  const game = gameOf(state);
  if (game && isWon(game)) update({ remark: { kind: "solution" } });
  else if (game) askToGiveUp(game);
});
