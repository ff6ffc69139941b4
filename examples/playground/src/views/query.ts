// The form that Solve and Watch share.

import { changeQuery, type Query, readAddress, type View } from "../address.js";
import { byId, onPress } from "../dom.js";
import { ask } from "../engine.js";

const FIELDS = ["from", "to", "avoid"] as const;
const edit = byId<HTMLInputElement>("edit");

export function showQuery(view: View, query: Query): void {
  for (const name of FIELDS) {
    const field = byId<HTMLInputElement>(name);
    // Setting the same text again would move the caret.
    if (field.value !== query[name]) field.value = query[name];
  }
  edit.checked = query.steps === "edit";
  if (edit.checked || query.avoid) byId<HTMLDetailsElement>("options").open = true;
  for (const link of document.querySelectorAll<HTMLAnchorElement>("[data-example]")) {
    link.href = `#${view}?${link.dataset.example}`;
  }
}

export async function pickRandomPair(): Promise<void> {
  try {
    changeQuery(await ask("randomPair", readAddress().query.steps));
  } catch (error) {
    byId("list-problem").textContent = (error as Error).message;
  }
}

for (const name of FIELDS) {
  const field = byId<HTMLInputElement>(name);
  field.addEventListener("input", () => changeQuery({ [name]: field.value }));
}
edit.addEventListener("change", () => changeQuery({ steps: edit.checked ? "edit" : "change" }));
onPress("random", pickRandomPair);
