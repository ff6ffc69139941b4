import assert from "node:assert/strict";
import { test } from "node:test";

import { Dictionary, Game } from "wordladder";
import { english } from "wordladder/english";

import { byCodePoint, hypercube, isStep, seeded, shortestLadders } from "./oracle.js";

// The last has letters that sort one way by code point and the other way in UTF-16.
const ALPHABETS = ["ab", "abc", "abcd", "ażя", "aＡ𝒜"].map((letters) => [...letters]);

function* cases(n) {
  for (let seed = 0; seed < n; seed++) {
    const below = seeded(seed);
    const alphabet = ALPHABETS[seed % ALPHABETS.length];
    const steps = below(3) === 0 ? "edit" : "change";
    const letters = 2 + below(3);
    const word = () => {
      const length = steps === "edit" ? 1 + below(letters) : letters;
      return Array.from({ length }, () => alphabet[below(alphabet.length)]).join("");
    };
    const list = Array.from({ length: below(60) }, word);
    const [begin, end] = [word(), word()];
    const rules = {
      require: ["none", "none", "end", "both"][below(4)],
      avoid: Array.from({ length: below(3) }, word).filter((w) => w !== begin && w !== end),
      maxLength: below(4) === 0 ? 1 + below(4) : undefined,
    };
    yield { seed, list, begin, end, steps, rules };
  }
}

test("every way of asking agrees with the plain search", () => {
  let solved = 0;
  for (const { seed, list, begin, end, steps, rules } of cases(1500)) {
    const wanted = shortestLadders(list, begin, end, steps, rules);
    const length = wanted[0]?.length ?? 0;
    const count = BigInt(wanted.length);
    const plain = new Dictionary(list, { steps });
    const tabled = new Dictionary(list, { steps, tables: plain.wordLengths });
    const opened = Dictionary.open(plain.save(), { normalize: false });
    for (const words of [plain, tabled, opened]) {
      const found = words.solve(begin, end, rules);
      assert.deepEqual([found.length, found.count, [...found]], [length, count, wanted], `${seed}`);
      assert.deepEqual(found.nth(-1), wanted.at(-1) ?? null);
      assert.equal(words.length(begin, end, rules), length);
      assert.deepEqual(words.batch([[begin, end]], rules), [{ length, count }]);
      assert.deepEqual([...words.distances(end, rules).ladders(begin)], wanted, `${seed}`);
      assert.deepEqual(words.within(begin, end, 0, { ...rules, limit: Infinity }), wanted);
    }
    const sorted = [...new Set(list)].sort(byCodePoint);
    assert.deepEqual([...plain], sorted);
    const neighbors = sorted.filter((word) => isStep(begin, word, steps));
    assert.deepEqual(plain.neighbors(begin), neighbors);
    if (length > 2) solved++;
  }
  assert.ok(solved > 300, `only ${solved} cases needed a search`);
});

test("counts are exact past 2 ** 53, and listing is lazy", () => {
  const found = new Dictionary(hypercube(19)).solve("a".repeat(19), "b".repeat(19));
  assert.equal(found.count, 121645100408832000n);
  const [first, second] = found;
  assert.deepEqual([first, second], [found.nth(0), found.nth(1)]);
  assert.equal(found.nth(found.count - 1n)[1], `b${"a".repeat(18)}`);
  assert.equal(found.nth(found.count), null);
});

test("a listing that spans pages has each ladder once, in order", () => {
  const list = hypercube(7);
  const ends = [list[0], list.at(-1)];
  assert.deepEqual([...new Dictionary(list).solve(...ends)], shortestLadders(list, ...ends));
});

test("ladders are picked and ranked", () => {
  const words = new Dictionary({ hot: 5, dot: 1, dog: 900, lot: 4, log: 4 });
  const found = words.solve("hit", "cog");
  const [byDog, byLog] = found;
  assert.deepEqual([words.common(found), words.familiar(found)], [byDog, byLog]);
  assert.deepEqual(
    found.heaviest((word) => Number(word === "log")),
    byLog,
  );
  assert.deepEqual(found.sample(20, { seed: 1 }), found.sample(20, { seed: 1n }));
  assert.equal(new Set(found.sample(40, { seed: 1 }).map(String)).size, 2);
  assert.deepEqual(found.layers(), [["hit"], ["hot"], ["dot", "lot"], ["dog", "log"], ["cog"]]);
  assert.equal(found.steps().length, 7);
  const cost = (_, to) => (to === "dot" ? 10 : 1);
  assert.deepEqual(words.cheapest("hit", "cog", { cost }), { ladder: byLog, cost: 4 });
  assert.equal(words.verify(byDog).shortest, true);
  assert.equal(words.verify(["hit", "hot", "log"]).faultAt, 2);
});

test("an edit leaves the first dictionary as it was", () => {
  const words = new Dictionary(["Hot ", "dot", "dog"], { normalize: true });
  const edited = words.edited({ add: new Map([["COT", 2]]), remove: ["DOT"] });
  assert.deepEqual([...edited], ["cot", "dog", "hot"]);
  assert.deepEqual([edited.number("cot"), edited.number("hot")], [2, null]);
  assert.deepEqual([words.length("HIT", "cog"), edited.length("HIT", "cog")], [5, 4]);
  assert.deepEqual(words.missing(["dot", "cot"]), ["cot"]);
});

test("a trace's levels are the words at each distance from their side", () => {
  const words = english({ letters: 5 });
  const levels = words.trace("stone", "money");
  assert.equal(levels.length, words.length("stone", "money") - 1);
  assert.deepEqual(levels.map((level) => level.meets).indexOf(true), levels.length - 1);
  for (const [word, fromBegin] of [
    ["stone", true],
    ["money", false],
  ]) {
    const distances = [...words.distances(word)];
    const own = levels.filter((level) => level.fromBegin === fromBegin && !level.meets);
    for (const [at, level] of own.entries()) {
      const wanted = distances.filter(([, length]) => length === at + 2).map(([found]) => found);
      assert.deepEqual(level.words, wanted);
    }
  }
});

test("a game refuses bad moves by kind, and never offers a word whose number is 0", () => {
  const words = new Dictionary({ hot: 5, dot: 0, dog: 5, lot: 1, log: 1, hat: 5 });
  const game = new Game(words, "hit", "cog", { avoid: ["hat"] });
  assert.deepEqual([game.parMoves, game.parWords], [4, 5]);
  const kinds = ["", "hut", "dog", "hat"].map((word) => game.play(word).kind);
  assert.deepEqual(kinds, ["not-a-word", "not-listed", "not-a-step", "avoided"]);
  assert.deepEqual([game.play("hot"), game.hint(), game.play("dot")], [null, "lot", null]);
  assert.deepEqual([game.undo(), game.played, game.movesLeft], ["dot", ["hit", "hot"], 3]);
  for (const word of game.solution().slice(2)) assert.equal(game.play(word), null);
  assert.deepEqual([game.finished, game.moves, game.play("dog").kind], [true, 4, "after-the-end"]);
  assert.equal(game.startingAt("log").parMoves, 1);
});

test("results still answer after thousands of newer ones", () => {
  const words = english({ letters: 4 });
  const found = words.solve("cold", "warm");
  const all = [...found];
  const listing = found[Symbol.iterator]();
  const first = listing.next().value;
  const distances = words.distances("warm");
  const game = new Game(words, "cold", "warm");
  game.play("cord");
  for (let at = 0; at < 3000; at++) words.solve("head", "tail");
  assert.deepEqual([first, ...listing], all);
  assert.deepEqual(found.nth(3), all[3]);
  assert.deepEqual(distances.hints("cord"), ["card", "corm", "word"]);
  assert.deepEqual([game.movesLeft, game.undo(), game.movesLeft], [3, "cord", 4]);
});

test("a listing goes on where it was after its result has been dropped", () => {
  const list = hypercube(5);
  const words = new Dictionary(list);
  const listed = [];
  for (const ladder of words.solve(list[0], list.at(-1))) {
    listed.push(ladder);
    for (let other = 0; other < 300; other++) words.solve(list[0], list[3]);
  }
  assert.equal(listed.length, 120);
  assert.deepEqual(listed, [...words.solve(list[0], list.at(-1))]);
});

test("a result has the words that its search visited", () => {
  const chain = ["aaa", "baa", "bba", "bbb", "zzz"];
  assert.equal(new Dictionary(chain).solve("aaa", "bbb").wordsVisited, 4);
  assert.equal(english({ letters: 4, tables: [4] }).solve("cold", "warm").wordsVisited, 0);
});
