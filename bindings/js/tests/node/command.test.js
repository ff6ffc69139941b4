// The package and the command give the same answers, and open each other's files.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { Dictionary } from "wordladder";
import { dot, svg } from "wordladder/draw";
import { english } from "wordladder/english";
import * as graph from "wordladder/graph";
import { caseLadders, formats, solveCase } from "wordladder/judge";
import { read } from "wordladder/read";

function command(line, input) {
  const options = { input, encoding: "utf8", stdio: "pipe", maxBuffer: Infinity };
  return execFileSync(process.env.WORDLADDER ?? "wordladder", line.split(" "), options);
}

const inCheckout = (path) => readFileSync(join(process.env.CHECKOUT, path));
const asLines = (rows, separator) => Array.from(rows, (row) => `${row.join(separator)}\n`).join("");
const words = english();

test("English has the command's words and numbers", () => {
  command("index -o english.index");
  const built = Dictionary.open(readFileSync("english.index"));
  const entries = (list) => Array.from(list, (word) => [word, list.number(word)]);
  assert.deepEqual(entries(words), entries(built));
});

test("indexes go both ways, with tables, labels and edit steps", () => {
  for (const options of ["--letters 4 --tables", "--letters 4 --labels", "--steps edit"]) {
    command(`index --force -o theirs.index ${options}`);
    const opened = Dictionary.open(readFileSync("theirs.index"));
    const wanted = command("solve head tail --index theirs.index");
    assert.equal(asLines(opened.solve("head", "tail"), " "), wanted);
    writeFileSync("ours.index", opened.save());
    assert.equal(command("solve head tail --index ours.index"), wanted);
  }
});

test("the indexes of every release open", () => {
  for (const name of ["version-1", "version-2", "version-2-edit"]) {
    const bytes = inCheckout(`tests/data/${name}.index`);
    writeFileSync("old.index", bytes);
    const found = Dictionary.open(bytes).solve("cold", "warm");
    assert.equal(asLines(found, " "), command("solve cold warm --index old.index"));
  }
});

test("pictures, puzzles and graphs are the command's", () => {
  const found = words.solve("head", "tail");
  assert.equal(svg(found), command("solve head tail --format svg"));
  assert.equal(dot(found), command("solve head tail --format dot"));

  const ends = (text) =>
    text
      .trim()
      .split("\n")
      .map((line) => line.split(/\s/).slice(0, 2));
  const puzzles = words.puzzles(5, { letters: 4, length: [4, 6], clean: true, seed: 7 });
  const wanted = ends(command("puzzle -n 5 --letters 4 --length 4..6 --clean --seed 7"));
  assert.deepEqual(
    puzzles.map(({ begin, end }) => [begin, end]),
    wanted,
  );
  const worthy = words.puzzles(5, { letters: 5, detour: 2, noPlurals: true, seed: 7 });
  assert.deepEqual(
    worthy.map(({ begin, end }) => [begin, end]),
    ends(command("puzzle -n 5 --letters 5 --detour 2 --no-plurals --seed 7")),
  );
  const [chosen] = words.puzzles(1, { ends: new Set(["cold", "warm"]) });
  assert.deepEqual([chosen.begin, chosen.end].sort(), ["cold", "warm"]);
  assert.equal(
    svg(english({ steps: "edit,anagram" }).solve("stone", "money")),
    command("solve stone money --steps edit,anagram --format svg"),
  );
  const pairs = graph.uniformPairs(words, 5, { letters: 3, seed: 7 });
  assert.deepEqual(pairs, ends(command("puzzle --uniform -n 5 --letters 3 --seed 7")));
  assert.equal(graph.exportGraph(words, { letters: 3 }), command("export --letters 3"));
});

test("a small graph has the figures that can be counted by hand", () => {
  const chain = new Dictionary(["hot", "dot", "dog", "zzz"]);
  const { words: size, edges, components, isolated } = graph.statistics(chain);
  assert.deepEqual([size, edges, components, isolated], [4, 2, 2, 1]);
  assert.equal(graph.diameter(chain).steps, 2);
  assert.deepEqual(
    [...graph.pairsByLength(chain)],
    [
      [2, 2],
      [3, 1],
    ],
  );
  assert.deepEqual(graph.centrality(chain).get("hot"), { reach: 2, eccentricity: 2, farness: 3 });
  const { starts, neighbors } = graph.matrix(chain);
  assert.deepEqual(
    [[...starts], [...neighbors]],
    [
      [0, 1, 3, 4, 4],
      [1, 0, 2, 1],
    ],
  );
});

test("each judge's cases get the command's output", () => {
  assert.ok(formats().length >= 10);
  for (const format of formats()) {
    const input = command(`judge generate ${format} --seed 3`);
    assert.equal(solveCase(format, input), command(`judge solve ${format}`, input), format);
  }
  const pasted = 'Input: beginWord = "hit", endWord = "cog", wordList = ["hot","dot","dog","cog"]';
  assert.deepEqual([...caseLadders("leetcode-127", pasted)], [["hit", "hot", "dot", "dog", "cog"]]);
  assert.equal(caseLadders("leetcode-127", pasted.replace(',"cog"]', "]")).count, 0n);
});

test("a file is read and spelled as the command does it", () => {
  const text = "Kelime;Sayı\r\nILIK;3\r\nİLİK;2\r\nili\u0307k;1\r\nc\u0327ok;9\r\niki söz;1\r\n";
  writeFileSync("list.csv", text);
  const list = read(readFileSync("list.csv"), {
    name: "list.csv",
    language: "tr",
    column: "Kelime",
    numberColumn: "Sayı",
  });
  command("index -d list.csv --language tr --column Kelime -o list.index");
  assert.deepEqual([...list], [...Dictionary.open(readFileSync("list.index"))]);
  assert.deepEqual([list.has("ILIK"), list.number("ılık"), list.number("ÇOK")], [true, 3, 9]);
  assert.match(list.notes.join("\n"), /list\.csv:6/);
});

test("a separator can be named, and case kept", () => {
  const bytes = new TextEncoder().encode("bO|5\nbo|3\n");
  const list = read(bytes, { separator: "|", keepCase: true });
  assert.deepEqual([list.number("bO"), list.number("bo"), list.has("BO")], [5, 3, false]);
});
