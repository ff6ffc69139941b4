import { addressOf, readAddress, type View, VIEWS } from "./address.js";
import { byId } from "./dom.js";
import { ask } from "./engine.js";
import { showJudge } from "./views/judge.js";
import { showPlay } from "./views/play.js";
import { showQuery } from "./views/query.js";
import { showSolve } from "./views/solve.js";
import { showWatch } from "./views/watch.js";
import "./views/list.js";

const SHOW = { solve: showSolve, watch: showWatch, play: showPlay, judge: showJudge };

function show(): void {
  const { view, query } = readAddress();
  for (const link of document.querySelectorAll<HTMLAnchorElement>("nav a")) {
    link.href = addressOf(link.dataset.view as View, query);
    link.ariaCurrent = link.dataset.view === view ? "page" : null;
  }
  for (const name of VIEWS) byId(name).hidden = name !== view;
  byId("query").hidden = view !== "solve" && view !== "watch";
  showQuery(view, query);
  SHOW[view](query);
}

addEventListener("hashchange", show);
addEventListener("submit", (event) => event.preventDefault());
show();
byId("notice").textContent = await ask("notice");
