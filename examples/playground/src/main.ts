import { addressOf, type View, VIEWS } from "./address.js";
import { byId, setText } from "./dom.js";
import { answerTo, keepLists, valueOf } from "./engine.js";
import { drawWith, type State } from "./model.js";
import { drawJudge } from "./views/judge.js";
import { drawLists } from "./views/lists.js";
import { drawOffer } from "./views/offer.js";
import { drawGivingUp } from "./views/giving-up.js";
import { drawPlay } from "./views/play.js";
import { drawQuery } from "./views/query.js";
import { drawSolve } from "./views/solve.js";
import { drawWatch } from "./views/watch.js";

const DRAW = { solve: drawSolve, watch: drawWatch, play: drawPlay, judge: drawJudge };

function draw(state: State): void {
  const { view } = state.address;
  keepLists(state.address.query.list?.id, state.offer?.id);
  for (const link of document.querySelectorAll<HTMLAnchorElement>("nav a")) {
    link.href = addressOf({ ...state.address, view: link.dataset.view as View, day: undefined });
    link.ariaCurrent = link.dataset.view === view ? "page" : null;
  }
  for (const name of VIEWS) byId(name).hidden = name !== view;
  byId("query").hidden = view !== "solve" && view !== "watch";
  drawQuery(state);
  DRAW[view](state);
  drawLists(state);
  drawOffer(state);
  drawGivingUp(state);
  setText("notice", valueOf(answerTo("notice")) ?? "");
}

addEventListener("submit", (event) => event.preventDefault());
drawWith(draw);
