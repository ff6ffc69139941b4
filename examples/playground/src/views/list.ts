// Takes the visitor's own word list.

import { changeQuery, readAddress } from "../address.js";
import { byId, element, onPress } from "../dom.js";
import { ask } from "../engine.js";
import { counted } from "../text.js";
import { pickRandomPair } from "./query.js";

const picker = byId<HTMLInputElement>("file");
const setting = (id: string): string | undefined =>
  byId<HTMLInputElement>(id).value.trim() || undefined;

/** Reads the picker's file, or goes back to English if it has none. */
async function useList(): Promise<void> {
  const file = picker.files?.[0];
  const source = file && { file, encoding: setting("encoding"), column: setting("column") };
  const shown = byId("list-name").textContent;
  byId("list-problem").textContent = "";
  byId("list-name").textContent = "(reading…)";
  byId<HTMLDetailsElement>("options").open = true;
  try {
    const { size, notes, hasEnds } = await ask("useList", source, readAddress().query);
    byId("list-name").textContent = file ? `(${file.name}, ${counted(size, "word")})` : "";
    byId("list-notes").replaceChildren(...notes.map((note) => element("li", "", note)));
    byId("english").hidden = !file;
    changeQuery({});
    if (!hasEnds) await pickRandomPair();
  } catch (error) {
    byId("list-name").textContent = shown;
    byId("list-problem").textContent = (error as Error).message;
  }
}

for (const id of ["file", "encoding", "column"]) {
  byId(id).addEventListener("change", () => void (picker.files?.length && useList()));
}

onPress("english", () => {
  picker.value = "";
  picker.focus();
  return useList();
});

addEventListener("dragover", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  document.body.classList.add("dropping");
});
addEventListener("dragleave", () => document.body.classList.remove("dropping"));
addEventListener("drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  document.body.classList.remove("dropping");
  picker.files = event.dataTransfer.files;
  if (byId("query").hidden) location.hash = "solve";
  void useList();
});
