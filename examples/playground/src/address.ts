// The address holds all that a link should share, as in #solve?from=cold&to=warm.

import { choicesOf, isOffered, type Settings } from "./settings.js";

export const VIEWS = ["solve", "watch", "play", "judge"] as const;
export const MOVES = ["change", "resize", "transpose", "swap", "anagram"] as const;
export type View = (typeof VIEWS)[number];
export type Move = (typeof MOVES)[number];

/** One of the visitor's lists, and how its file was read. */
export interface ListName {
  /** Another id means other words. */
  id: string;
  name: string;
  settings: Settings;
}

export interface Query {
  from: string;
  to: string;
  moves: Move[];
  avoid: string;
  /** With none, the list is English. */
  list: ListName | undefined;
}

export interface Address {
  view: View;
  query: Query;
  /** Solve's, from 1. There can be more pages than a number holds. */
  page: bigint;
  /** Watch's, from 0. */
  moment: number;
  /** Play's, if it is not today. */
  day: string | undefined;
}

export function readAddress(): Address {
  const [name, ...rest] = location.hash.slice(1).split("?");
  const values = new URLSearchParams(rest.join("?"));
  const matching = (key: string, form: RegExp): string | undefined =>
    values.get(key)?.match(form)?.[0];
  const steps = (values.get("steps") ?? "change").replace("edit", "change,resize").split(",");
  const id = values.get("id");
  const choices = [...values].filter(([option]) => isOffered(option));
  const settings = Object.fromEntries(choices.map(([option, value]) => [option, value || true]));
  return {
    view: VIEWS.find((view) => view === name) ?? "solve",
    query: {
      from: values.get("from") ?? "cold",
      to: values.get("to") ?? "warm",
      moves: MOVES.filter((move) => steps.includes(move)),
      avoid: values.get("avoid") ?? "",
      list: id ? { id, name: values.get("list") ?? "", settings } : undefined,
    },
    page: BigInt(matching("page", /^[1-9]\d*$/) ?? 1),
    moment: Number(matching("moment", /^\d{1,4}$/) ?? 0),
    day: matching("day", /^\d{4}-\d\d-\d\d$/),
  };
}

export function addressOf({ view, query, page, moment, day }: Address): string {
  const { from, to, moves, avoid, list } = query;
  const values = new URLSearchParams({ from, to });
  if (moves.join() !== "change") values.set("steps", moves.join());
  if (avoid) values.set("avoid", avoid);
  if (list) values.set("list", list.name);
  for (const [option, value] of choicesOf(list?.settings ?? {}))
    values.set(option, value === true ? "" : String(value));
  if (list) values.set("id", list.id);
  if (page > 1n) values.set("page", String(page));
  if (moment > 0) values.set("moment", String(moment));
  if (day) values.set("day", day);
  return `#${view}?${values.toString()}`;
}
