import { Game } from "wordladder";
import { english } from "wordladder/english";

/** Shows an answer from the page's own thread, and one from the worker. */
export function show(worker) {
  const hint = new Game(english({ letters: 4 }), "cold", "warm").hint();
  worker.onmessage = ({ data }) => {
    const output = document.createElement("output");
    output.textContent = `${hint} ${data}`;
    document.body.append(output);
  };
}
