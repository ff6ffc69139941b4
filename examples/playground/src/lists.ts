// What a visitor can do with their own lists. Other tabs share the browser's store of them.

import type { ListName } from "./address.js";
import { changeQuery, state, update } from "./model.js";
import { withChoices } from "./settings.js";
import { forgetList, loadLists, saveList } from "./storage.js";
import type { Source } from "./worker/lists.js";

/** Changes to the store and looks at it take turns, so that a forgotten list does not come back. */
let lastVisit: Promise<unknown> = Promise.resolve();

function inTurn(visit: () => Promise<void>): Promise<void> {
  const visited = lastVisit.then(visit);
  lastVisit = visited;
  return visited;
}

/** The lists in an order that lasts, each with a title that tells it from the others. */
export function titled(lists: Source[]): { list: Source; title: string }[] {
  const all = lists.map((list) => ({ list, title: withChoices(list.name, list.settings) }));
  all.sort(
    (a, b) => a.title.localeCompare(b.title) || (a.list.acceptedAt ?? 0) - (b.list.acceptedAt ?? 0),
  );
  return all.map((entry) => {
    const { list, title } = entry;
    const versions = all.filter((other) => other.title === title);
    if (versions.length === 1) return entry;
    const style = { dateStyle: "medium", timeStyle: "short" } as const;
    const when = list.acceptedAt
      ? `, ${new Date(list.acceptedAt).toLocaleString("en", style)}`
      : "";
    return { list, title: `${title} (version ${versions.indexOf(entry) + 1}${when})` };
  });
}

export const nameOf = ({ id, name, settings }: ListName): ListName => ({ id, name, settings });

export function useList(list: Source | undefined): void {
  changeQuery({ list: list && nameOf(list) });
}

/** Uses the list at once, and keeps it if the browser will. */
export function addList(list: Source): Promise<void> {
  const others = state.lists.filter(({ id }) => id !== list.id);
  const forgotten = state.forgotten?.id === list.id ? undefined : state.forgotten;
  changeQuery({ list: nameOf(list) }, { lists: [...others, list], forgotten, offer: undefined });
  const notice = "This browser would not keep the list, so a reload will need the file again.";
  return inTurn(() => saveList(list).catch(() => update({ notice })));
}

export async function forget(list: Source): Promise<void> {
  // In Firefox, bytes that came from the store go when their record does.
  const bytes = await list.bytes.arrayBuffer().catch(() => undefined);
  const forgotten = bytes && { ...list, bytes: new Blob([bytes]) };
  const lists = state.lists.filter(({ id }) => id !== list.id);
  changeQuery({ list: undefined }, { lists, forgotten });
  const notice = "This browser would not let the list go, so a reload will bring it back.";
  return inTurn(() => forgetList(list.id).catch(() => update({ notice })));
}

function seekLists(): Promise<void> {
  return inTurn(async () => {
    const known = (): (Source | undefined)[] => [...state.lists, state.forgotten];
    const stored = await loadLists().catch(() => []);
    const added = stored.filter(({ id }) => !known().some((list) => list?.id === id));
    update({ lists: [...state.lists, ...added], isSeekingLists: false });
  });
}

addEventListener("hashchange", () => void seekLists());
document.addEventListener("visibilitychange", () => void seekLists());
void seekLists();
