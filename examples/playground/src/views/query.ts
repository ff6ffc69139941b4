// The form that Solve and Watch share.

import { addressOf, type Move, MOVES } from "../address.js";
import { byId, onPress, setText, setValue } from "../dom.js";
import { type Answer, ask, valueOf } from "../engine.js";
import { titled } from "../lists.js";
import { changeQuery, state, type State, update } from "../model.js";
import { withChoices } from "../settings.js";
import { counted, quoted } from "../text.js";
import type { Question } from "../worker/solve.js";

const FIELDS = ["from", "to", "avoid"] as const;
/** Two words of so many letters fit side by side on any phone. */
const SHORT_WORD = 6;

/** The query with its list, once that is at hand. */
export function questionOf({ address, lists, isSeekingLists }: State): Answer<Question> {
  const { list, ...rest } = address.query;
  const source = lists.find(({ id }) => id === list?.id);
  if (!list || source) return { value: { ...rest, source } };
  const problem =
    `This address needs the list ${quoted(withChoices(list.name, list.settings))}, which this ` +
    "browser does not have. Load that file, or choose another list, under Rules and word list.";
  return isSeekingLists ? undefined : { problem };
}

/** Goes on to the worker, if there is a question to ask. */
export function withQuestion<T>(state: State, put: (question: Question) => Answer<T>): Answer<T> {
  const question = questionOf(state);
  return question && "value" in question ? put(question.value) : question;
}

export function drawQuery({ address, lists, notice }: State): void {
  const { query } = address;
  for (const name of FIELDS) setValue(name, query[name]);
  const letters = Math.max([...query.from].length, [...query.to].length);
  byId("ends").style.setProperty("--letters", String(letters));
  byId("ends").classList.toggle("long", letters > SHORT_WORD);
  for (const move of MOVES) byId<HTMLInputElement>(move).checked = query.moves.includes(move);
  const inForce = [
    query.moves.join() !== "change" && `${counted(query.moves.length, "kind")} of step`,
    query.avoid.trim() && "words to avoid",
    titled(lists).find(({ list }) => list.id === query.list?.id)?.title ?? query.list?.name,
  ].filter(Boolean);
  setText("in-force", inForce.length > 0 ? `(${inForce.join(", ")})` : "");
  setText("query-notice", notice);
  for (const link of document.querySelectorAll<HTMLAnchorElement>("[data-example]")) {
    const [from = "", to = "", ...more] = link.dataset.example?.split(" ") ?? [];
    const example = { from, to, moves: ["change", ...more] as Move[], avoid: "", list: undefined };
    link.href = addressOf({ ...address, query: example, page: 1n, moment: 0 });
    link.hidden = query.list !== undefined;
  }
}

async function pickRandomPair(): Promise<void> {
  const [{ query }, question] = [state.address, valueOf(questionOf(state))];
  const pair = question && (await ask("randomPair", question));
  // What was typed meanwhile stays.
  if (!pair || state.address.query !== query) return;
  if ("value" in pair) changeQuery(pair.value);
  else update({ notice: pair.problem });
}

for (const name of FIELDS) {
  const field = byId<HTMLInputElement>(name);
  field.addEventListener("input", () => changeQuery({ [name]: field.value }));
}
byId("moves").addEventListener("change", () => {
  changeQuery({ moves: MOVES.filter((move) => byId<HTMLInputElement>(move).checked) });
});
onPress("random", pickRandomPair);
