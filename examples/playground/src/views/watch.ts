import type { Query } from "../address.js";
import { announce, byId, complain, element, onPress, setUsable } from "../dom.js";
import { ask, latestOnly } from "../engine.js";
import { counted, digits } from "../text.js";
import { type Moment, momentsOf, type Row } from "./story.js";

const MOMENT_MS = 2500;

const slider = byId<HTMLInputElement>("moment");
let moments: Moment[] = [];
let timer: number | undefined;

export const showWatch = latestOnly(async (query: Query) => {
  pause();
  try {
    const search = await ask("watch", query);
    if (search.turns.length === 0) {
      announce("watch", "These two need no search", [...search.notes, "Try another pair."], false);
      return;
    }
    moments = momentsOf(search);
    const { bothTotal, oneTotal } = moments.at(-1) as Moment;
    const both = `From both ends the search visits ${counted(bothTotal, "word")}.`;
    announce("watch", `${both} From one, ${digits(oneTotal)}.`, search.notes, true);
    slider.max = String(moments.length - 1);
    goTo(0);
  } catch (error) {
    complain("watch", error);
  }
});

function goTo(at: number): void {
  const moment = moments[at];
  if (!moment) return;
  slider.valueAsNumber = at;
  setUsable("back", at > 0);
  setUsable("forward", at < moments.length - 1);
  byId("story").textContent = moment.text;
  const widest = Math.max(...[...moment.both, ...moment.one].map((row) => row.size));
  byId("both-rows").replaceChildren(...moment.both.map((row) => drawRow(row, widest)));
  byId("one-rows").replaceChildren(...moment.one.map((row) => drawRow(row, widest)));
  byId("both-total").textContent = counted(moment.bothTotal, "word");
  byId("one-total").textContent = counted(moment.oneTotal, "word");
  byId("frontiers").replaceChildren(...moment.panels.map(drawPanel));
}

function drawRow({ side, size, label, state }: Row, widest: number): HTMLElement {
  const bar = element("div", "bar");
  bar.style.width = `${(100 * size) / widest}%`;
  return element("li", `${side} ${state}`, bar, element("span", "", label));
}

function drawPanel({ title, className, words }: Moment["panels"][number]): HTMLElement {
  const list = element("p", "rungs", ...words.some.map((word) => element("span", "", `${word} `)));
  const more = words.size - words.some.length;
  if (more > 0) list.append(element("span", "quiet", `and ${digits(more)} more`));
  return element("div", "card", element("h3", className, title), list);
}

function pause(): void {
  clearInterval(timer);
  timer = undefined;
  byId("run").textContent = "Run";
}

function run(): void {
  const isOver = (): boolean => slider.valueAsNumber === moments.length - 1;
  const advance = (): void => {
    goTo(slider.valueAsNumber + 1);
    if (isOver()) pause();
  };
  if (isOver()) goTo(0);
  byId("run").textContent = "Pause";
  timer = setInterval(advance, MOMENT_MS);
  advance();
}

function move(by: number): void {
  pause();
  goTo(slider.valueAsNumber + by);
}

onPress("run", () => (timer === undefined ? run() : pause()));
onPress("back", () => move(-1));
onPress("forward", () => move(1));
slider.addEventListener("input", () => move(0));
