// The page's one state. A control changes it through `update`, and every view is drawn from it.

import { type Address, addressOf, type Query, readAddress } from "./address.js";
import { type Day, type Progress, today } from "./days.js";
import { type Case, loadCase } from "./storage.js";
import type { Source } from "./worker/lists.js";

export interface State {
  address: Address;
  /** The visitor's own lists. */
  lists: Source[];
  /** Whether the browser is being asked for them, since another tab may have added one. */
  isSeekingLists: boolean;
  /** The list that was last forgotten, so that this can be undone. */
  forgotten: Source | undefined;
  /** A file that has been chosen, but not yet accepted. */
  offer: Source | undefined;
  /** Something that went wrong with the query or a list. It goes when either changes. */
  notice: string;
  showsCoarse: boolean;
  isRunning: boolean;
  judged: Case;
  isCaseKept: boolean;
  today: string;
  /** The puzzles, or why they could not be fetched. */
  schedule: Day[] | Error | undefined;
  /** What has been played, by date. */
  progress: ReadonlyMap<string, Progress>;
  /** The dates whose latest moves the browser would not keep. */
  unkeptDays: string[];
  /** The player's next word, so far. */
  typed: string;
  /** The question whether to give up the game of this date. At first it takes no answer. */
  givingUp: { date: string; takesAnswer: boolean } | undefined;
  /** The game's reply to the last thing that the player did. It goes when the game changes. */
  remark: { kind: "hint" | "solution" } | { kind: "refusal" | "news"; text: string } | undefined;
}

/** Browsers refuse an address that changes too often, as when a slider is dragged. */
const RETRY_MS = 1000;

export let state: Readonly<State> = {
  address: readAddress(),
  lists: [],
  isSeekingLists: true,
  forgotten: undefined,
  offer: undefined,
  notice: "",
  showsCoarse: false,
  isRunning: false,
  judged: loadCase(),
  isCaseKept: true,
  today: today(),
  schedule: undefined,
  progress: new Map(),
  unkeptDays: [],
  typed: "",
  givingUp: undefined,
  remark: undefined,
};

let draw: (state: State) => void = () => undefined;
let retry: number | undefined;

export function drawWith(drawAll: typeof draw): void {
  draw = drawAll;
  draw(state);
}

export function update(changes: Partial<State> = {}): void {
  state = { ...state, ...changes };
  draw(state);
}

/** Changes the address without adding to the history. */
export function go(changes: Partial<Address>, others: Partial<State> = {}): void {
  update({ address: { ...state.address, ...changes }, ...others });
  writeAddress();
}

/** A new question starts at its first page and its first moment. */
export function changeQuery(changes: Partial<Query>, others: Partial<State> = {}): void {
  const query = { ...state.address.query, ...changes };
  go({ query, page: 1n, moment: 0 }, { notice: "", isRunning: false, ...others });
}

function writeAddress(): void {
  const wanted = addressOf(state.address);
  clearTimeout(retry);
  try {
    history.replaceState(null, "", wanted);
  } catch {
    // Some throw, and some only pass over it.
  }
  if (addressOf(readAddress()) !== wanted) retry = setTimeout(writeAddress, RETRY_MS);
}

addEventListener("hashchange", () => {
  update({
    address: readAddress(),
    isSeekingLists: true,
    notice: "",
    isRunning: false,
    typed: "",
    givingUp: undefined,
    remark: undefined,
  });
});
