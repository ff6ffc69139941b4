import {
  announce,
  byId,
  element,
  fill,
  type Heading,
  onPress,
  setText,
  setUsable,
} from "../dom.js";
import { type Answer, answerTo, valueOf } from "../engine.js";
import { rowsOf } from "../ladder.js";
import { go, state, type State } from "../model.js";
import { counted, digits, headlineOf } from "../text.js";
import type { Moment, Row } from "../worker/story.js";
import type { Story } from "../worker/watch.js";
import { drawCoarse } from "./coarse.js";
import { withQuestion } from "./query.js";

const MOMENT_MS = 2500;

const slider = byId<HTMLInputElement>("moment");
let timer: number | undefined;

const storyOf = (state: State): Answer<Story> =>
  withQuestion(state, (question) => answerTo("watch", question, state.showsCoarse));

export function drawWatch(state: State): void {
  const answer = storyOf(state);
  announce("watch", answer, headingOf);
  const story = valueOf(answer);
  if (answer) drawCoarse("watch", story?.coarse ?? 0, state.showsCoarse);
  if (!story) return;
  const last = story.moments.length - 1;
  const at = Math.min(state.address.moment, last);
  byId("watch-found").hidden = at < last || story.count === 0n;
  const some = story.ladders.length < story.count ? ". The first are these" : "";
  setText("watch-count", headlineOf(story.count, story.length) + some);
  fill("watch-ladders", story, () => rowsOf(story.ladders));
  const moment = story.moments[at];
  for (const id of ["watch-search", "frontiers"]) byId(id).hidden = !moment;
  if (!moment) return;
  slider.max = String(last);
  slider.valueAsNumber = at;
  setText("run", state.isRunning ? "Pause" : "Run");
  setUsable("back", at > 0);
  setUsable("forward", at < last);
  drawMoment(moment);
}

function headingOf({ moments, notes, count, length }: Story): Heading {
  const last = moments.at(-1);
  const none = count === 0n ? "No ladder. " : "";
  if (!last) {
    const why = length === 1 ? "The ends are the same word" : "The ends are one step apart";
    const headline = `${none || `${why}. `}That takes no search.`;
    return { headline, notes, hasBody: count > 0n };
  }
  const both = `From both ends the search visits ${counted(last.bothTotal, "word")}.`;
  return { headline: `${none}${both} From one, ${digits(last.oneTotal)}.`, notes, hasBody: true };
}

function drawMoment(moment: Moment): void {
  const widest = Math.max(...[...moment.both, ...moment.one].map((row) => row.size));
  setText("story", moment.text);
  fill("both-rows", moment, () => moment.both.map((row) => drawRow(row, widest)));
  fill("one-rows", moment, () => moment.one.map((row) => drawRow(row, widest)));
  setText("both-total", digits(moment.bothTotal));
  setText("one-total", digits(moment.oneTotal));
  fill("frontiers", moment, () => moment.panels.map(drawPanel));
}

function drawRow({ side, size, label, state, isMeeting }: Row, widest: number): HTMLElement {
  const bar = element("div", "bar");
  bar.style.width = `${(100 * size) / widest}%`;
  const row = element("li", `${side} ${state}`, bar, element("span", "", label));
  if (isMeeting) row.append(element("small", "meeting", "they meet here"));
  return row;
}

function drawPanel({ title, className, words }: Moment["panels"][number]): HTMLElement {
  const list = element("p", "rungs", ...words.some.map((word) => element("span", "", `${word} `)));
  const more = words.size - words.some.length;
  if (more > 0) list.append(element("span", "quiet", `and ${digits(more)} more`));
  return element("div", "card", element("h3", className, title), list);
}

function goTo(choose: (at: number, last: number) => number, runsOn = false): void {
  const last = (valueOf(storyOf(state))?.moments.length ?? 1) - 1;
  const moment = Math.max(0, Math.min(choose(Math.min(state.address.moment, last), last), last));
  go({ moment }, { isRunning: runsOn && moment < last });
  clearTimeout(timer);
  timer = setTimeout(() => state.isRunning && goTo((at) => at + 1, true), MOMENT_MS);
}

onPress("run", () =>
  goTo((at, last) => (state.isRunning ? at : (at % last) + 1), !state.isRunning),
);
onPress("back", () => goTo((at) => at - 1));
onPress("forward", () => goTo((at) => at + 1));
slider.addEventListener("input", () => goTo(() => slider.valueAsNumber));
// On a phone, the bars start below the screen.
byId("watch-controls").addEventListener("click", () => {
  const isCutOff = byId("race").getBoundingClientRect().bottom > innerHeight;
  if (isCutOff) byId("watch-controls").scrollIntoView();
});
