import { announce, byId, complain } from "../dom.js";
import { ask, latestOnly } from "../engine.js";
import { showPicture } from "../picture.js";
import { headlineOf } from "../text.js";

const SHOWN_CHARACTERS = 20_000;

const download = byId<HTMLAnchorElement>("download");

export const showJudge = latestOnly<unknown>(async () => {
  try {
    const format = byId<HTMLSelectElement>("format").value;
    const input = byId<HTMLTextAreaElement>("case").value;
    const { output, count, length, svg } = await ask("judge", format, input);
    const notes = [];
    if (count === 0n && format.startsWith("leetcode")) {
      notes.push("On LeetCode, a ladder’s last word must be in the list.");
    }
    if (output.trim().includes("\n")) notes.push("That is for the first of these cases.");
    if (output.length > SHOWN_CHARACTERS) notes.push("The output is cut short; download it whole.");
    announce("judge", count > 0n ? headlineOf(count, length) : "No ladder", notes, true);
    byId("expected").textContent = output.slice(0, SHOWN_CHARACTERS);
    URL.revokeObjectURL(download.href);
    download.href = URL.createObjectURL(new Blob([output], { type: "text/plain" }));
    byId("judge-picture").hidden = count === 0n;
    showPicture(byId("judge-picture"), svg);
  } catch (error) {
    complain("judge", error);
  }
});

byId("case-form").addEventListener("input", showJudge);
