import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

/** Runs a function in a process of its own, whose WebAssembly memories each have a limit. */
function withMemory(mebibytes, program) {
  const flags = [`--wasm-max-mem-pages=${16 * mebibytes}`, "--input-type=module"];
  const source = `console.log(JSON.stringify(await (${program})()))`;
  return JSON.parse(execFileSync("node", [...flags, "--eval", source]));
}

test("a million queries in one loop keep memory flat", () => {
  const { growth, ladders } = withMemory(16, async () => {
    const { Dictionary } = await import("wordladder");
    const words = new Dictionary(["hot", "dot", "dog", "lot", "log"]);
    let ladders = 0;
    let warm = 0;
    for (let query = 0; query < 1_000_000; query++) {
      if (query === 200_000) warm = process.memoryUsage.rss();
      ladders += Number(words.solve("hit", "cog").count);
    }
    return { growth: process.memoryUsage.rss() - warm, ladders };
  });
  assert.equal(ladders, 2_000_000);
  // Keeping as little as 40 bytes a query would fail this.
  assert.ok(growth < 32e6, `it grew by ${growth} bytes`);
});

test("a loop that makes dictionaries, games and listings does not run out", () => {
  const moves = withMemory(64, async () => {
    const { Dictionary, Game } = await import("wordladder");
    const { hypercube } = await import("./oracle.js");
    const list = hypercube(10);
    let moves = 0;
    for (let round = 0; round < 3000; round++) {
      const words = new Dictionary(list);
      const [first] = words.solve(list[0], list.at(-1));
      moves += new Game(words, first[0], first.at(-1)).parMoves;
    }
    return moves;
  });
  assert.equal(moves, 30_000);
});

test("a list too large for the memory is an error, and old and new lists still work", () => {
  const outcome = withMemory(16, async () => {
    const { Dictionary } = await import("wordladder");
    const { hypercube } = await import("./oracle.js");
    const small = ["hot", "dot", "dog"];
    const before = new Dictionary(small);
    const kinds = [17, 19].map((letters) => {
      try {
        return new Dictionary(hypercube(letters)).size;
      } catch (error) {
        return error.kind;
      }
    });
    return [kinds, before.length("hit", "cog"), new Dictionary(small).length("hit", "cog")];
  });
  assert.deepEqual(outcome, [["out-of-memory", "out-of-memory"], 5, 5]);
});
