// Turns the engine's record of a search into moments, each with a picture and its explanation.

import { counted, digits, quoted } from "../text.js";

/** A set's size, and as many of its words as are shown. */
export interface WordSet {
  size: number;
  some: string[];
}

export interface Turn {
  fromBegin: boolean;
  meets: boolean;
  found: WordSet;
}

export interface Search {
  begin: string;
  end: string;
  count: bigint;
  turns: Turn[];
  /** The words that some shortest ladder has at each place. */
  layers: WordSet[];
  /** The size of each level of a search from the beginning alone. */
  oneWay: number[];
}

export type Side = "begin" | "end";

/** A level of a search. */
export interface Row {
  side: Side;
  size: number;
  label: string;
  state: "unseen" | "frontier" | "seen" | "on-ladder";
  isMeeting?: boolean;
}

export interface Moment {
  text: string;
  both: Row[];
  one: Row[];
  /** How many words each search has reached. */
  bothTotal: number;
  oneTotal: number;
  panels: { title: string; className: string; words: WordSet }[];
}

const sideOf = (turn: Turn): Side => (turn.fromBegin ? "begin" : "end");
const other = (side: Side): Side => (side === "begin" ? "end" : "begin");

/** A side's levels after these turns, from its own end. */
function levelsOf(search: Search, side: Side, turns: Turn[]): WordSet[] {
  const own = turns.filter((turn) => sideOf(turn) === side && !turn.meets);
  return [{ size: 1, some: [search[side]] }, ...own.map((turn) => turn.found)];
}

/** The rows of levels of these sizes, of which the first `reached` have been. */
function rowsOf(side: Side, word: string, sizes: number[], reached: number): Row[] {
  return sizes.map((size, at) => ({
    side,
    size,
    label: at === 0 ? word : digits(size),
    state: at >= reached ? "unseen" : at === reached - 1 ? "frontier" : "seen",
  }));
}

function totalOf(rows: Row[]): number {
  return rows.reduce((sum, row) => sum + (row.state === "unseen" ? 0 : row.size), 0);
}

/** Both searches after this many turns. */
function after(search: Search, turns: number, text: string): Moment {
  const done = search.turns.slice(0, turns);
  const rows = (side: Side): Row[] => {
    const sizes = levelsOf(search, side, search.turns).map((level) => level.size);
    return rowsOf(side, search[side], sizes, levelsOf(search, side, done).length);
  };
  const panel = (side: Side): Moment["panels"][number] => {
    const words = frontierOf(search, side, done);
    const title = `The frontier of ${quoted(search[side])}: ${counted(words.size, "word")}`;
    return { title, className: side, words };
  };
  const both = [...rows("begin"), ...rows("end").reverse()];
  const latest = done.at(-1);
  const middle = latest?.meets && both[rows("begin").length - (latest.fromBegin ? 0 : 1)];
  const panels = [panel("begin"), panel("end")];
  if (middle) {
    const words = latest.found;
    const label = `${middle.label}, with ${listed(words)}`;
    Object.assign(middle, {
      isMeeting: true,
      label: middle.size > words.size ? label : listed(words),
    });
    const title = `They meet at ${counted(words.size, "word")}`;
    panels.unshift({ title, className: "on-ladder", words });
  }
  // With no ladder, the one-way search is shown to its finish.
  const reached = turns === search.turns.length ? search.oneWay.length : turns + 1;
  const one = rowsOf("begin", search.begin, search.oneWay, reached);
  const last = one.at(-1);
  if (last && search.count > 0n) Object.assign(last, { side: "end", label: search.end });
  return { text, both, one, bothTotal: totalOf(both), oneTotal: totalOf(one), panels };
}

function frontierOf(search: Search, side: Side, turns: Turn[]): WordSet {
  return levelsOf(search, side, turns).at(-1) as WordSet;
}

function explain(search: Search, turn: Turn, at: number): string {
  const side = sideOf(turn);
  const [name, otherName] = [quoted(search[side]), quoted(search[other(side)])];
  const before = search.turns.slice(0, at);
  const own = frontierOf(search, side, before).size;
  const others = frontierOf(search, other(side), before).size;
  const isAsDeep =
    levelsOf(search, side, before).length === levelsOf(search, other(side), before).length;
  const tieBreak = isAsDeep
    ? `and as far from their ends, so the first word, ${name}, goes`
    : `so ${name} grows, since it has taken fewer steps`;
  const why =
    own === others
      ? `The frontiers are the same size, ${tieBreak}.`
      : `${name} has the smaller frontier, ${digits(own)} against ${digits(others)}, so it grows.`;
  const found = turn.found.size;
  if (turn.meets) {
    return `${why} One step on, it touches ${counted(found, "word")} of ${otherName}. They meet!`;
  }
  if (found === 0) return `${why} It finds nothing new, which proves that there is no ladder.`;
  return `${why} One step on, it finds ${counted(found, "new word")}.`;
}

/** From the meeting outwards, a level a moment, keeps the words that lie on a ladder. */
function backtrack(search: Search, met: Moment): Moment[] {
  const { layers, count } = search;
  const middle = met.both.findIndex((row) => row.isMeeting);
  const farthest = Math.max(middle, layers.length - 1 - middle);
  return Array.from({ length: farthest + 1 }, (_, reach) => {
    const isKept = (at: number): boolean => Math.abs(at - middle) <= reach;
    const both = met.both.map((row, at): Row => {
      const label = listed(layers[at] as WordSet);
      return isKept(at) ? { ...row, state: "on-ladder", label } : { ...row, state: "seen" };
    });
    const kept = layers.filter((_, at) => isKept(at));
    const size = kept.reduce((sum, layer) => sum + layer.size, 0);
    const title = `On a shortest ladder: ${counted(size, "word")}`;
    const words = { size, some: kept.flatMap((layer) => layer.some) };
    let text = "Backtracking walks outwards, and keeps only the words that led to those just kept.";
    if (reach === 0) text = "Every shortest ladder goes through the words where the sides met.";
    if (reach === farthest) {
      text =
        `Both ends are reached, and the words kept make ${counted(count, "shortest ladder")}. ` +
        comparison(met);
    }
    return { ...met, text, both, panels: [{ title, className: "on-ladder", words }] };
  });
}

function listed({ size, some }: WordSet): string {
  return some.join(" ") + (size > some.length ? ` and ${digits(size - some.length)} more` : "");
}

function comparison({ bothTotal, oneTotal }: Moment): string {
  const figures = `${digits(bothTotal)} words against ${digits(oneTotal)}`;
  if (bothTotal < oneTotal) return `Two shallow searches cost less than one deep one: ${figures}.`;
  if (bothTotal === oneTotal)
    return "Here both ways cost the same. Two ends gain most on long ladders.";
  return `Here two ends cost more, ${figures}, since the levels from the first word stay narrow.`;
}

export function momentsOf(search: Search): Moment[] {
  const start =
    "A search starts at each end. Its frontier is the words that it found last. " +
    "Each turn, the smaller frontier grows by one step. Press Run, or Next.";
  const turns = search.turns.map((turn, at) => after(search, at + 1, explain(search, turn, at)));
  const [met, meeting] = [turns.at(-1), search.turns.at(-1)];
  const ending = met && meeting?.meets ? backtrack(search, met) : [];
  return [after(search, 0, start), ...turns, ...ending];
}
