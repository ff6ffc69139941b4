import type { Remark } from "wordladder";

import { announce, button, byId, element, fill, onPress, setValue } from "../dom.js";
import { answerTo, valueOf } from "../engine.js";
import { state, type State, update } from "../model.js";
import { showPicture } from "../picture.js";
import { type Case, saveCase } from "../storage.js";
import { headlineOf, sentence } from "../text.js";

const SHOWN_CHARACTERS = 20_000;
const SHOWN_REMARKS = 100;

const menu = byId<HTMLSelectElement>("format");
const box = byId<HTMLTextAreaElement>("case");
const download = byId<HTMLAnchorElement>("download");

export function drawJudge({ judged: { format, text }, isCaseKept }: State): void {
  setValue("format", format);
  setValue("case", text);
  byId("case-unkept").hidden = isCaseKept;
  const answer = answerTo("judge", format, text);
  announce("judge", answer, ({ count, length, notes, output }) => ({
    headline: headlineOf(count, length),
    notes:
      output.length > SHOWN_CHARACTERS
        ? [...notes, "The output is cut short; download it whole."]
        : notes,
    hasBody: true,
  }));
  const place = answer && "problem" in answer ? answer.place : undefined;
  fill("case-marks", place, () => (place ? marked(text, place.line, place.column) : []));
  byId("find-fault").hidden = !place;
  box.ariaInvalid = String(place !== undefined);
  followScrolling();
  const judged = valueOf(answer);
  fill("judge-remarks", judged, () => drawRemarks(judged?.remarks ?? []));
  if (!judged) return;
  fill("expected", judged, () => {
    URL.revokeObjectURL(download.href);
    download.href = URL.createObjectURL(new Blob([judged.output], { type: "text/plain" }));
    // A line may break after a comma, and so need not break within a word.
    return judged.output
      .slice(0, SHOWN_CHARACTERS)
      .split(/(?<=,)/)
      .flatMap((part) => [part, element("wbr", "")]);
  });
  byId("judge-picture").hidden = judged.count === 0n;
  showPicture("judge-picture", judged.svg);
}

const isAboutAnswer = ({ kind }: Remark): boolean => kind !== "odd-word";

function drawRemarks(cases: Remark[][]): HTMLElement[] {
  const hasAnswers = cases.some((remarks) => remarks.some(isAboutAnswer));
  const rows = cases.flatMap((remarks, at) => {
    const lead = cases.length > 1 ? `Case ${at + 1}: ` : "";
    const rows = remarks.map((remark) => drawRemark(lead, remark));
    if (hasAnswers && !remarks.some(isAboutAnswer))
      rows.push(element("li", "quiet", `${lead}no Output was pasted with it.`));
    return rows;
  });
  if (rows.length <= SHOWN_REMARKS) return rows;
  // Among so many, those that need attention come first.
  rows.sort((a, b) => Number(b.className === "problem") - Number(a.className === "problem"));
  const more = element("li", "quiet", `And ${rows.length - SHOWN_REMARKS} more.`);
  return [...rows.slice(0, SHOWN_REMARKS), more];
}

function drawRemark(lead: string, { kind, message, format }: Remark): HTMLElement {
  const className = kind === "matches" ? "right" : "problem";
  const row = element("li", className, lead ? `${lead}${message}.` : sentence(message));
  const other = [...menu.options].find(({ value }) => value === format);
  if (other) {
    const choose = (): void => {
      changeCase({ ...state.judged, format: other.value });
      menu.focus();
    };
    row.append(" ", button(`Judge it as ${other.text}`, choose));
  }
  return row;
}

/** An unseen copy of the text lies behind the box, up to the end of the line with the fault. */
function marked(text: string, line: number, column: number): (Node | string)[] {
  const lines = text.split("\n", line);
  const letters = [...(lines.pop() ?? "")];
  const before = [...lines, letters.slice(0, column - 1).join("")].join("\n");
  return [before, element("mark", "", letters[column - 1] ?? " "), letters.slice(column).join("")];
}

/** The copy must wrap as the box does, whose scroll bar takes some of its width. */
function followScrolling(): void {
  const { style } = byId("case-marks");
  style.width = `${box.clientWidth}px`;
  style.translate = `0 ${-box.scrollTop}px`;
}

function changeCase(judged: Case): void {
  update({ judged, isCaseKept: saveCase(judged) });
}

byId("case-form").addEventListener("input", () =>
  changeCase({ format: menu.value, text: box.value }),
);
new ResizeObserver(followScrolling).observe(box);
box.addEventListener("scroll", followScrolling);
onPress("find-fault", () => {
  const [before, mark] = byId("case-marks").childNodes as unknown as [Text, HTMLElement];
  box.focus();
  box.setSelectionRange(before.length, before.length);
  box.scrollTo(0, mark.offsetTop - box.clientHeight / 2);
});
