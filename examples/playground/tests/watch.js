import assert from "node:assert/strict";
import { test } from "node:test";

import { follow, isInWindow, open, PHONE, press, sees, texts, useList } from "./visitor.js";

test("Watch grows the smaller frontier, meets and backtracks", async () => {
  const page = await open("#watch?from=hit&to=cog");
  await useList(
    page,
    "few.txt",
    "hit hot hat hip hid dot dog lot log cog bat cap".replaceAll(" ", "\n"),
  );
  await sees(page, "From both ends the search visits 10 words. From one, 11.");
  for (const story of [
    "so the first word, “hit”, goes. One step on, it finds 4 new words.",
    "“cog” has the smaller frontier, 1 against 4, so it grows. One step on, it finds 2 new words.",
    "“cog” has the smaller frontier, 2 against 4",
    "it touches 1 word of “hit”. They meet!",
    "On a shortest ladder: 1 word",
    "On a shortest ladder: 4 words",
    "On a shortest ladder: 6 words",
    "the words kept make 2 shortest ladders",
  ]) {
    await press(page, "Next");
    await sees(page, story);
  }
  assert.deepEqual(await texts(page, "#both-rows li:has(.meeting) span"), ["hot"]);
  assert.deepEqual(await texts(page, "#both-rows span"), [
    "hit",
    "hot",
    "dot lot",
    "dog log",
    "cog",
  ]);
  assert.deepEqual(await texts(page, "#one-rows li"), ["hit", "4", "3", "2", "cog"]);
  await press(page, "Run");
  await sees(page, "“cog” has the smaller frontier, 1 against 4");
});

const toTheEnd = async (page) => {
  await sees(page, "From both ends");
  await page.getByRole("slider").press("End");
  await sees(page, "Both ends are reached");
};

test("Watch ends with the ladders that Solve shows, and keeps its place over a reload", async () => {
  const page = await open("#solve?from=iron&to=lamp");
  const ladders = await texts(page, "#ladders li");
  await page.getByRole("link", { name: "Watch" }).click();
  await toTheEnd(page);
  await page.reload();
  assert.deepEqual(await texts(page, "#watch-ladders li"), ladders);
  const rungs = await texts(page, "#both-rows span");
  for (const ladder of ladders) {
    for (const [at, word] of ladder.split(" ").entries()) assert.ok(rungs[at].includes(word), word);
  }
});

test("the last sentence fits the figures, and a tie has its reason", async () => {
  const page = await open("#watch?from=open&to=eyed");
  await toTheEnd(page);
  await sees(page, "Here two ends cost more, 22 words against 16");
  await follow(page, "#watch?from=cold&to=warm");
  await toTheEnd(page);
  await sees(page, "Two shallow searches cost less");
  await useList(page, "chain.txt", "cold\ncord\ncard\nward\nwarm\n");
  await press(page, "Next");
  await press(page, "Next");
  await sees(page, "so “warm” grows, since it has taken fewer steps");
});

test("on a phone, the bars come into sight and no row is cut short", async () => {
  const page = await open("#watch?from=cold&to=warm", PHONE);
  await press(page, "Next");
  assert.ok((await isInWindow(page, "#race")) && (await isInWindow(page, "#forward")));
  await follow(page, "#watch?from=stone&to=money&moment=99");
  await sees(page, "Both ends are reached");
  const isCut = (rows) =>
    rows.some(
      (row) => row.scrollWidth > row.clientWidth || row.scrollHeight > row.clientHeight + 1,
    );
  assert.equal(await page.locator(".rows span").evaluateAll(isCut), false);
});

test("the step that meets names the words where it does", async () => {
  const page = await open("#watch?from=cold&to=warm");
  await useList(
    page,
    "nine.txt",
    "bold cold cord core card word ward wart warm".replaceAll(" ", "\n"),
  );
  for (let turn = 0; turn < 4; turn++) await press(page, "Next");
  await sees(page, "They meet!");
  assert.deepEqual(await texts(page, "#both-rows li:has(.meeting) span"), ["3, with card word"]);
  assert.deepEqual(await texts(page, "#frontiers h3.on-ladder + p"), ["card word"]);
});

test("Watch gives the answer where there is no search or no ladder", async () => {
  const page = await open("#watch?from=cold&to=cord");
  await sees(page, "The ends are one step apart.");
  assert.deepEqual(await texts(page, "#watch-ladders li"), ["cold cord"]);
  await follow(page, "#watch?from=cold&to=warmer");
  await sees(page, "No ladder. That takes no search.");
  await follow(page, "#watch?from=cold&to=ugly");
  await sees(page, "No ladder. From both ends");
});
