// Our npm package against ngraph.path and graphology, on prebuilt graphs. Prints its times as JSON.
// Usage: node js_peers.js WORDS ANSWERS

import { readFileSync } from "node:fs";

import Graph from "graphology";
import { bidirectional } from "graphology-shortest-path";
import createGraph from "ngraph.graph";
import { nba } from "ngraph.path";
import { Dictionary } from "wordladder";

const ROUNDS = 3;
/** As in the Rust suite, the other pairs warm the caches and the compiler. */
const TIMED_SHARE = 10;
const WARM_UP_MS = 300;

const lines = (path) => readFileSync(path, "utf8").trim().split("\n");
const words = lines(process.argv[2]);
const answers = lines(process.argv[3]).map((line) => line.split("\t"));

function* edges() {
  const groups = new Map();
  for (const word of words) {
    for (let at = 0; at < word.length; at++) {
      const key = `${word.slice(0, at)} ${word.slice(at + 1)}`;
      if (!groups.has(key)) groups.set(key, []);
      for (const other of groups.get(key)) yield [word, other];
      groups.get(key).push(word);
    }
  }
}

function lettersApart(a, b) {
  let apart = 0;
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) apart++;
  return apart;
}

const ours = new Dictionary(words);
const ngraph = createGraph();
const graphology = new Graph({ type: "undirected" });
for (const [a, b] of edges()) {
  ngraph.addLink(a, b);
  graphology.mergeEdge(a, b);
}
const finder = nba(ngraph, { heuristic: (a, b) => lettersApart(a.id, b.id) });

// Each gives the column of the answers that it is compared with.
const contenders = [
  ["length", "wordladder", 2, (a, b) => ours.length(a, b)],
  ["length", "ngraph.path NBA*", 2, (a, b) => finder.find(a, b).length],
  ["length", "graphology bidirectional", 2, (a, b) => bidirectional(graphology, a, b).length],
  ["all ladders", "wordladder", 3, (a, b) => ours.solve(a, b).count],
];

function secondsFor([, name, column, run], answer) {
  const started = performance.now();
  const found = run(answer[0], answer[1]);
  const seconds = (performance.now() - started) / 1000;
  if (String(found) !== answer[column]) throw new Error(`${name} answered ${found} for ${answer}`);
  return seconds;
}

const timed = answers.slice(0, Math.ceil(answers.length / TIMED_SHARE));
const times = contenders.map(() => timed.map(() => []));
for (let round = 0; round < ROUNDS; round++) {
  for (const [at, contender] of contenders.entries()) {
    const warmAt = performance.now() + WARM_UP_MS;
    for (const answer of answers.slice(timed.length)) {
      if (performance.now() > warmAt) break;
      secondsFor(contender, answer);
    }
    timed.forEach((answer, pair) => times[at][pair].push(secondsFor(contender, answer)));
  }
}

const median = (numbers) => numbers.sort((a, b) => a - b)[numbers.length >> 1];
const timings = contenders.map(([work, name], at) => ({
  work,
  name,
  seconds: times[at].map(median),
}));
console.log(JSON.stringify(timings));
