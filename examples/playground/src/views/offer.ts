// A file is shown as it was read, and is used only once that is accepted.

import type { ListName } from "../address.js";
import { byId, element, fill, onPress, setText, setValue } from "../dom.js";
import { answerTo, renameList, valueOf } from "../engine.js";
import { addList } from "../lists.js";
import { go, state, type State, update } from "../model.js";
import { choicesOf, type Settings } from "../settings.js";
import { counted, digits, quoted } from "../text.js";
import type { Source } from "../worker/lists.js";
import { drawChoice, drawMessage } from "./remedies.js";

const MOST_MEBIBYTES = 100;
const TYPED_SETTINGS = ["encoding", "column"];

const picker = byId<HTMLInputElement>("file");
let offers = 0;

export function drawOffer({ offer }: State): void {
  byId("offer").hidden = !offer;
  if (!offer) return;
  const answer = answerTo("preview", { source: offer });
  const read = valueOf(answer);
  const name = quoted(offer.name);
  let headline = answer ? `${name} was not read` : `Reading ${name}…`;
  if (read) headline = `${name} gives ${counted(read.size, "word")}`;
  setText("offer-headline", headline);
  const more = read ? read.size - read.sample.length : 0;
  setText(
    "offer-words",
    read ? read.sample.join(", ") + (more > 0 ? `, and ${digits(more)} more` : "") : "",
  );
  fill("offer-notes", answer, () => {
    if (answer && "problem" in answer && !answer.details)
      return [element("li", "", answer.problem)];
    const messages =
      answer && "problem" in answer && answer.details ? [answer.details] : read?.notes;
    return messages?.map((message) => drawMessage(message, offer.settings, readAgain)) ?? [];
  });
  fill("offer-choices", offer, () =>
    choicesOf(offer.settings).map(([option, value]) => drawChoice(option, value, readAgain)),
  );
  // Shown any sooner, its buttons would move under the pointer as the answer came.
  byId("offer-choices").hidden = !answer;
  byId("accept").hidden = !read;
}

function readAgain(changes: Settings): void {
  const { offer } = state;
  if (offer) makeOffer({ ...offer, settings: { ...offer.settings, ...changes } });
}

/** Each reading has an id of its own, and so stops the one before it. */
function makeOffer(file: Omit<Source, "id">): void {
  for (const name of TYPED_SETTINGS) setValue(name, String(file.settings[name] ?? ""));
  update({ offer: { ...file, id: `offer ${++offers}` }, notice: "" });
  byId("offer-headline").focus();
}

/** The list that the address names, if it has this name and the browser does not have it. */
function wantedAs(name: string): ListName | undefined {
  const { list } = state.address.query;
  return list?.name === name && !state.lists.some(({ id }) => id === list.id) ? list : undefined;
}

async function offerFile(file: File | undefined): Promise<void> {
  if (!file) return;
  if (byId("query").hidden) go({ view: "solve" });
  const turn = ++offers;
  if (file.size > MOST_MEBIBYTES * 2 ** 20) {
    update({
      notice: `${quoted(file.name)} is over ${MOST_MEBIBYTES} MiB. Use the wordladder command.`,
    });
    return;
  }
  // A copy, because the file may be edited before it is accepted.
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (turn !== offers) return;
  if (!bytes) return update({ notice: `${quoted(file.name)} is not a file that can be opened.` });
  const settings = wantedAs(file.name)?.settings ?? {};
  makeOffer({ name: file.name, bytes: new Blob([bytes]), settings });
}

function accept(): void {
  const { offer } = state;
  const read = offer && valueOf(answerTo("preview", { source: offer }));
  if (!offer || !read) return;
  const wanted = wantedAs(offer.name);
  const acceptedAt = state.lists.find(({ id }) => id === read.id)?.acceptedAt ?? Date.now();
  renameList(offer.id, read.id);
  void addList({ ...offer, id: read.id, acceptedAt });
  if (wanted && wanted.id !== read.id) {
    const how = "It has other contents, or was read in another way, so the answer may differ.";
    update({ notice: `This is not the ${quoted(wanted.name)} that the address named. ${how}` });
  }
  byId<HTMLDetailsElement>("options").open = false;
  byId("options-title").focus();
}

picker.addEventListener("change", () => {
  void offerFile(picker.files?.[0]);
  // Or choosing the same file again would do nothing.
  picker.value = "";
});
for (const name of TYPED_SETTINGS) {
  const field = byId<HTMLInputElement>(name);
  field.addEventListener("change", () => readAgain({ [name]: field.value.trim() || undefined }));
}
onPress("accept", accept);
onPress("decline", () => {
  update({ offer: undefined });
  byId("options-title").focus();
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
  void offerFile(event.dataTransfer.files[0]);
});
