import { changeQuery, type Query } from "../address.js";
import { announce, byId, complain, element, onPress, setUsable } from "../dom.js";
import { ask, latestOnly } from "../engine.js";
import { rungs } from "../ladder.js";
import { showPicture } from "../picture.js";
import { digits, headlineOf } from "../text.js";

let shownPage = 1n;

export const showSolve = latestOnly(async (query: Query) => {
  try {
    const { count, length, notes, svg, page, pages, ladders } = await ask("solve", query);
    if (count === 0n) {
      announce("solve", "No ladder", notes, false);
      return;
    }
    announce("solve", headlineOf(count, length), notes, true);
    showPicture(byId("solve-picture"), svg);
    byId("ladders").replaceChildren(...ladders.map((ladder) => element("li", "", rungs(ladder))));
    byId("pager").hidden = pages === 1n;
    byId("page-place").textContent = `Page ${digits(page)} of ${digits(pages)}`;
    setUsable("previous-page", page > 1n);
    setUsable("next-page", page < pages);
    shownPage = page;
  } catch (error) {
    complain("solve", error);
  }
});

onPress("previous-page", () => changeQuery({ page: shownPage - 1n }));
onPress("next-page", () => changeQuery({ page: shownPage + 1n }));
