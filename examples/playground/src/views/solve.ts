import { announce, byId, fill, onPress, setText, setUsable, setValue } from "../dom.js";
import { type Answer, answerTo, valueOf } from "../engine.js";
import { rowsOf } from "../ladder.js";
import { go, state, type State } from "../model.js";
import { showPicture } from "../picture.js";
import { digits, headlineOf } from "../text.js";
import type { Solved } from "../worker/solve.js";
import { drawCoarse } from "./coarse.js";
import { withQuestion } from "./query.js";

const pageBox = byId<HTMLInputElement>("page");

const within = (page: bigint, pages: bigint): bigint =>
  page < 1n ? 1n : page < pages ? page : pages;

const solvedOf = (state: State): Answer<Solved> =>
  withQuestion(state, (question) => answerTo("solve", question, state.showsCoarse));

export function drawSolve(state: State): void {
  const answer = solvedOf(state);
  announce("solve", answer, ({ count, length, notes }) => ({
    headline: headlineOf(count, length),
    notes,
    hasBody: count > 0n,
  }));
  const solved = valueOf(answer);
  if (answer) drawCoarse("solve", solved?.coarse ?? 0, state.showsCoarse);
  if (!solved?.count) return;
  const { svg, pages } = solved;
  const page = within(state.address.page, pages);
  const ladders = valueOf(
    withQuestion(state, (question) => answerTo("page", question, page, state.showsCoarse)),
  );
  showPicture("solve-picture", svg);
  if (ladders) fill("ladders", ladders, () => rowsOf(ladders));
  byId("ladders").classList.toggle("stale", !ladders);
  byId("pager").hidden = pages === 1n;
  if (document.activeElement !== pageBox) setValue("page", digits(page));
  setText("pages", `of ${digits(pages)}`);
  for (const id of ["first-page", "previous-page"]) setUsable(id, page > 1n);
  for (const id of ["next-page", "last-page"]) setUsable(id, page < pages);
}

function turnTo(choose: (page: bigint, pages: bigint) => bigint): void {
  const pages = valueOf(solvedOf(state))?.pages;
  if (!pages) return;
  const page = within(choose(within(state.address.page, pages), pages), pages);
  pageBox.value = digits(page);
  go({ page });
}

function turnToTyped(): void {
  const typed = pageBox.value.replace(/[\s,]/g, "");
  turnTo((page) => (/^\d+$/.test(typed) ? BigInt(typed) : page));
}

onPress("first-page", () => turnTo(() => 1n));
onPress("previous-page", () => turnTo((page) => page - 1n));
onPress("next-page", () => turnTo((page) => page + 1n));
onPress("last-page", () => turnTo((_, pages) => pages));
pageBox.addEventListener("change", turnToTyped);
pageBox.addEventListener("keydown", ({ key }) => key === "Enter" && turnToTyped());
