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

test("a call that runs out of memory spoils no dictionary, result or game, however often", () => {
  const rounds = withMemory(32, async () => {
    const { Dictionary, Game } = await import("wordladder");
    const { hypercube } = await import("./oracle.js");
    const list = hypercube(8);
    const cube = new Dictionary(list);
    const all = cube.solve(list[0], list.at(-1));
    const small = new Dictionary(["hot", "dot", "dog"]);
    const opened = Dictionary.open(small.save());
    let edited = small;
    for (let edit = 0; edit < 70; edit++) edited = edited.edited({ add: [`w${edit}`] });
    const distances = small.distances("cog");
    const game = new Game(small, "hit", "cog");
    game.play("hot");
    const listing = all[Symbol.iterator]();

    const inCallback = () => all.heaviest(() => all.sample(3e7).length);
    const greedy = [
      () => all.sample(3e7),
      () => cube.within(list[0], list.at(-1), 4, { limit: 1e9 }),
    ];
    return [...greedy, inCallback, ...greedy].map((call, round) => {
      let kind;
      try {
        call();
      } catch (error) {
        kind = error.kind;
      }
      const listed = Array.from({ length: 100 }, () => listing.next().value);
      return [
        kind,
        [small, opened, edited].map((words) => words.length("hit", "cog")),
        [...edited].length,
        distances.get("hot"),
        game.hint(),
        listed[99].join() === all.nth(100 * round + 99).join(),
      ];
    });
  });
  assert.deepEqual(rounds, Array(5).fill(["out-of-memory", [5, 5, 5], 73, 4, "dot", true]));
});

test("a panic is not called out of memory, and spoils no later call", () => {
  const outcome = withMemory(32, async () => {
    const { Dictionary, Game } = await import("wordladder");
    const game = new Game(new Dictionary(["\u00e9t", "at"], { normalize: true }), "it", "at");
    // No input causes a panic, but a host that calls back into the middle of a move does.
    const { normalize } = String.prototype;
    let failure;
    String.prototype.normalize = function (form) {
      String.prototype.normalize = normalize;
      try {
        game.hint();
      } catch (error) {
        failure = error;
      }
      return this.normalize(form);
    };
    game.play("e\u0301t");
    return [failure.kind, /borrowed/.test(failure.message), game.played, game.hint()];
  });
  assert.deepEqual(outcome, ["internal", true, ["it", "\u00e9t"], "at"]);
});
