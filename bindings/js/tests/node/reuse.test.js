// What the package keeps between calls must never change an answer.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { test } from "node:test";

import { Dictionary, Game } from "wordladder";
import { matrix, statistics } from "wordladder/graph";
import { read } from "wordladder/read";

import { hypercube } from "./oracle.js";

const WORDS = ["hot", "dot", "dog", "lot", "log", "cold", "cord"];

test("a word set avoids what its words do, in its own dictionary and in another", () => {
  const words = new Dictionary(WORDS, { normalize: true });
  const avoid = words.wordSet(["DOT"]);
  assert.deepEqual(
    [...words.solve("hit", "cog", { avoid })],
    [["hit", "hot", "lot", "log", "cog"]],
  );
  assert.deepEqual(words.batch([["hit", "cog"]], { avoid }), [{ length: 5, count: 1n }]);
  assert.equal(words.distances("cog", { avoid }).has("dot"), false);
  assert.equal(new Game(words, "hot", "cog", { avoid }).play("dot").kind, "avoided");
  assert.equal(words.edited({ remove: ["lot"] }).length("hit", "cog", { avoid }), 0);
  assert.equal(new Dictionary(WORDS).solve("hit", "cog", { avoid }).count, 2n);
  assert.equal(JSON.stringify(avoid), '["DOT"]');
});

test("thousands of games each keep their own avoided word and moves", () => {
  const list = hypercube(14);
  const [words, begin, end] = [new Dictionary(list), list[0], list.at(-1)];
  const firstMoves = words.neighbors(begin);
  const moveOf = (player) => firstMoves[player % firstMoves.length];
  // Together they are more than the room that there is at first.
  const games = Array.from({ length: 3000 }, (_, player) => {
    const game = new Game(words, begin, end, { avoid: [moveOf(player)] });
    assert.equal(game.play(moveOf(player + 1)), null);
    return game;
  });
  for (const [player, game] of games.entries()) {
    assert.deepEqual([game.movesLeft, game.undo()], [13, moveOf(player + 1)]);
    assert.equal(game.play(moveOf(player)).kind, "avoided");
  }
});

test("each question is about its own dictionary and word length", () => {
  const [first, second] = [new Dictionary(WORDS), new Dictionary(["cat", "warm"])];
  for (let round = 0; round < 2; round++) {
    assert.equal(statistics(first, { letters: 3 }).words, 5);
    assert.equal(statistics(first, { letters: 3 }).edges, 6);
    assert.equal(statistics(second, { letters: 3 }).words, 1);
    assert.equal(statistics(second, { letters: 9 }).words, 0);
    assert.deepEqual(matrix(first, { letters: 4 }).words, ["cold", "cord"]);
    assert.equal(matrix(first).words.length, 7);
    assert.equal(read(new TextEncoder().encode("one\ntwo\n")).size, 2);
  }
});

test("a count that no number holds is exact", () => {
  const list = [];
  // A chain of squares, each of which doubles the ladders.
  let word = "aa".repeat(60);
  for (let at = 0; at < word.length; at += 2) {
    const withPair = (pair) => word.slice(0, at) + pair + word.slice(at + 2);
    list.push(word, withPair("ab"), withPair("ba"));
    word = withPair("bb");
  }
  assert.equal(new Dictionary(list).solve(list[0], word).count, 2n ** 60n);
});

test("letters of every size in UTF-8 come back as they went", () => {
  const list = ["\x7f", "\x80", "\u07ff", "\u0800", "\uffff", "\u{10000}", "\u{10ffff}"];
  assert.deepEqual([...new Dictionary(list)], list);
  for (const half of ["a\ud800", "\udc00a", "\ud800\ud800"]) {
    assert.throws(() => new Dictionary([half]), { kind: "invalid-word" });
  }
});

test("the modules name no folder of whoever built them", () => {
  for (const name of ["engine", "tools"]) {
    const module = readFileSync(`node_modules/wordladder/dist/workerd/generated/${name}.wasm`);
    assert.ok(module.includes("src/"));
    for (const folder of [process.env.CHECKOUT, homedir()])
      assert.ok(!module.includes(`${folder}/`));
  }
});
