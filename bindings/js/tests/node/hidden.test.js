// What a game hides, and the same answers as the command's.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Dictionary, Game } from "wordladder";
import { english } from "wordladder/english";
import { exportGraph, statistics } from "wordladder/graph";
import { read } from "wordladder/read";

const CRAB = ["crab", "crap", "trab", "trap"];
const bytes = (text) => new TextEncoder().encode(text);
const four = english({ letters: 4 });

test("a coarse word is no hint unless the list allows it", () => {
  for (const allowCoarse of [false, true]) {
    const made = new Dictionary(CRAB, { allowCoarse });
    const file = read(bytes(CRAB.join("\n")), { allowCoarse });
    for (const words of [made, file, Dictionary.open(made.save())]) {
      assert.equal(new Game(words, "crab", "trap").hint(), allowCoarse ? "crap" : "trab");
      assert.equal(words.hides("crap"), !allowCoarse);
    }
  }
});

test("numbers in doubt are refused wherever they would be used or saved", () => {
  let words = read(bytes("word\tcount\ncold\t10\ncord\t1,200\ncard\t0\n"), { name: "w.tsv" });
  // After so many edits, it starts again from a saved index.
  for (let edits = 0; edits < 70; edits++) words = words.edited({ add: [`w${edits}`] });
  for (const use of [
    () => new Game(words, "cold", "card"),
    () => words.save(),
    () => words.puzzles(1),
    () => exportGraph(words, { format: "words" }),
    () => new Dictionary(["cold"], { numbersFrom: words }),
  ]) {
    assert.throws(use, /decimal/);
  }
  assert.equal(statistics(words, { letters: 4 }).words, 3);
  assert.throws(() => new Game(new Dictionary({ cold: -5 }), "cold", "cord"), /above 0/);
});

test("capitals borrow numbers, and a word added with none gets a note", () => {
  assert.equal(new Dictionary(["COLD"], { numbersFrom: four }).number("COLD"), 5);
  assert.match(four.edited({ add: ["cxld"] }).notes.join(), /"cxld" with no number/);
});

test("the built-in list and an opened index spell as the command does", () => {
  for (const words of [four, Dictionary.open(four.save())]) {
    assert.equal(words.length("Cold", "warm"), 5);
    assert.equal(words.length("cold", "warm", { avoid: ["CORD", "ice cream", ""] }), 6);
    assert.equal(words.edited({ remove: ["ice cream", "CORD"] }).has("cord"), false);
  }
  assert.equal(english({ letters: 4, normalize: false }).length("Cold", "warm"), 6);
});

test("only a limit that was given cuts the longer ladders", () => {
  assert.ok(four.within("cold", "warm", 3).length > 1000);
  assert.equal(four.within("cold", "warm", 3, { limit: 7 }).length, 7);
  assert.throws(() => four.within("cold", "warm", 30), { kind: "too-large" });
});
