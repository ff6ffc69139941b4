// The calls of measure/survey.rs, from JavaScript. Usage: node calls.js LIST INDEX LETTERS LADDER...

import { readFileSync, writeFileSync } from "node:fs";

import { Dictionary, Game } from "wordladder";
import { dot, svg } from "wordladder/draw";
import * as graph from "wordladder/graph";
import { read } from "wordladder/read";

const ENOUGH_SECONDS = 0.04;
/** The compiler optimises a call only once it has run for a while. */
const WARM_SECONDS = 0.15;

const [path, saved, size, ...ladder] = process.argv.slice(2);
const [begin, end, letters] = [ladder[0], ladder.at(-1), Number(size)];
const lines = readFileSync(path, "utf8").trim().split("\n");
const words = Dictionary.open(readFileSync(saved), { normalize: false });
const pairs = graph.uniformPairs(words, 1000, { letters, seed: 0 });
const avoid = words.wordSet(pairs.flat());
const [found, distances] = [words.solve(begin, end), words.distances(end)];
const game = new Game(words, begin, end);

const calls = {
  new: () => new Dictionary(lines).size,
  read: () => read(readFileSync(path)).size,
  open: () => Dictionary.open(readFileSync(saved)).size,
  save: () => writeFileSync(`${saved}.copy`, words.save(), { flush: true }) ?? 1,
  edited: () => words.edited({ add: ["qqqqq"] }).size,
  "each word": () => [...words].length,
  contains: () => words.has(begin),
  number: () => words.number(begin),
  hides: () => words.hides(begin),
  missing: () => words.missing(ladder).length,
  neighbors: () => words.neighbors(begin).length,
  length: () => words.length(begin, end),
  "length, avoiding": () => words.length(begin, end, { avoid }),
  solve: () => words.solve(begin, end).length,
  batch: () => words.batch(pairs).reduce((total, { length }) => total + length, 0),
  within: () => words.within(begin, end, 1, { limit: 100 }).length,
  cheapest: () => words.cheapest(begin, end).ladder.length,
  trace: () => words.trace(begin, end).length,
  verify: () => words.verify(ladder).shortest,
  puzzles: () => words.puzzles(10, { letters, seed: 0 }).length,
  "each ladder": () => [...found].length,
  nth: () => found.nth(0).length,
  sample: () => found.sample(1, { seed: 0 })[0].length,
  heaviest: () => found.heaviest((word) => word.length).length,
  common: () => words.common(found).length,
  familiar: () => words.familiar(found).length,
  layers: () => found.layers().length,
  steps: () => found.steps().length,
  svg: () => !svg(found),
  dot: () => !dot(found),
  distances: () => words.distances(end).length(begin),
  "a distance": () => distances.length(begin),
  "each distance": () => [...distances].length,
  histogram: () => distances.histogram().size,
  hints: () => distances.hints(begin).length,
  ladders: () => distances.ladders(begin).length,
  review: () => distances.review(ladder.slice(0, 3)).par,
  "new game": () => new Game(words, begin, end).parWords,
  "starting at": () => game.startingAt(ladder[1]).parWords,
  "play and undo": () => game.play(ladder[1]) === null && game.undo() !== null,
  hint: () => game.hint() !== null,
  solution: () => game.solution()?.length ?? 0,
  statistics: () => graph.statistics(words, { letters }).components,
  diameter: () => graph.diameter(words, { letters }).steps,
  "pairs by length": () => graph.pairsByLength(words, { letters }).size,
  "uniform pairs": () => graph.uniformPairs(words, 1000, { letters, seed: 0 }).length,
  centrality: () => graph.centrality(words, { letters }).size,
  matrix: () => graph.matrix(words).neighbors.length,
  export: () => !graph.exportGraph(words),
};

function timed(call, enough) {
  for (let calls = 1; ; calls *= 2) {
    const started = performance.now();
    let answer;
    for (let made = 0; made < calls; made++) answer = call();
    const seconds = (performance.now() - started) / 1000;
    if (seconds > enough) return [seconds / calls, Number(answer)];
  }
}

for (const [name, call] of Object.entries(calls)) {
  const first = timed(call, WARM_SECONDS);
  const timing = first[0] > WARM_SECONDS ? first : timed(call, ENOUGH_SECONDS);
  console.log(JSON.stringify([name, ...timing]));
}
