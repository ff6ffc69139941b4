import assert from "node:assert/strict";
import { test } from "node:test";

import { hypercube } from "../../../bindings/js/tests/node/oracle.js";
import {
  follow,
  holdAnswers,
  isInWindow,
  open,
  PHONE,
  press,
  sees,
  texts,
  useList,
  visible,
} from "./visitor.js";

test("Solve starts with an answer, follows typing, and keeps the query in its address", async () => {
  const page = await open("");
  await sees(page, "4 shortest ladders of 5 words");
  assert.equal((await texts(page, "#ladders li"))[0], "cold cord card ward warm");
  await page.waitForFunction(() => document.querySelector("#solve img").naturalWidth > 0);

  await page.getByText("Rules and word list").click();
  await page.getByLabel("Words to avoid").pressSequentially("Word, corm");
  await sees(page, "1 shortest ladder of 5 words");
  await page.getByLabel("To", { exact: true }).fill("Warmer ");
  await sees(page, "“cold” has 4 letters and “Warmer” has 6");
  await page.getByLabel("add or drop a letter").check();
  await sees(page, /shortest ladders? of/);
  const ladders = await texts(page, "#ladders li");
  assert.ok(ladders.every((ladder) => ladder.endsWith(" warmer") && !ladder.includes("corm")));
  await page.reload();
  await sees(page, /shortest ladders? of/);
  assert.deepEqual(await texts(page, "#ladders li"), ladders);
});

test("each mistake gets a plain message", async () => {
  const page = await open("");
  for (const [address, message] of [
    ["#solve?from=&to=warm", "Type a word in each box."],
    ["#solve?from=zzzz&to=warm", "No word of the list is one step from “zzzz”."],
    ["#solve?from=colx&to=warm", "“colx” is not in the list"],
    ["#solve?from=two+words&to=warm", "Type just one word in each box."],
    ["#solve?from=cold&to=warm&avoid=warm", "Every way has a word that is to be avoided."],
    ["#solve?from=freind&to=enemy", "“freind” is not in the list."],
    ["#solve?avoid=crod", "Words to avoid: “crod” is not in the list"],
    ["#solve?avoid=cord/worm", "Words to avoid: “cord/worm” is not in the list"],
    ["#solve?to=warm!", 'To: "warm!" is not a word'],
    ["#solve?steps=", "Allow at least one kind of step"],
    ["#solve?page=99", "4 shortest ladders"],
    ["#nowhere?page=x", "4 shortest ladders"],
  ]) {
    await follow(page, address);
    await sees(page, message);
  }
});

test("Solve and Watch take the moves that rearrange letters", async () => {
  const page = await open("#solve?from=stop&to=pots");
  await page.getByText("Rules and word list").click();
  await page.getByLabel("rearrange all").check();
  await sees(page, "1 shortest ladder of 2 words");
  await follow(page, "#watch?from=stone&to=money&steps=edit,anagram");
  await sees(page, "From both ends");
  await sees(page, "(3 kinds of step)");
});

test("an old answer is not shown while a new one is worked out", async () => {
  const page = await open("");
  await sees(page, "4 shortest ladders");
  const release = await holdAnswers(page);
  await page.getByLabel("To", { exact: true }).fill("cord");
  await sees(page, "Working…");
  assert.equal(
    await page.locator("#solve").locator("li, img").filter({ visible: true }).count(),
    0,
  );
  await page.getByLabel("To", { exact: true }).fill("card");
  await release();
  await sees(page, "1 shortest ladder of 3 words");
});

test("billions of ladders turn their pages at once, and any page can be reached", async () => {
  const list = hypercube(14);
  const page = await open(`#solve?from=${list[0]}&to=${list.at(-1)}`);
  await useList(page, "cube.txt", list.join("\r\n"));
  await sees(page, "87,178,291,200 shortest ladders of 15 words");
  await sees(page, "too many words to draw");
  const first = await texts(page, "#ladders li");
  const release = await holdAnswers(page);
  for (let presses = 0; presses < 5; presses++) await press(page, "Next");
  const box = page.locator("#page");
  assert.equal(await box.inputValue(), "6");
  await release();
  assert.equal(new Set([...first, ...(await texts(page, "#ladders li"))]).size, 20);
  await press(page, "Last");
  assert.equal(await box.inputValue(), "8,717,829,120");
  await box.fill("1");
  await box.press("Enter");
  assert.deepEqual(await texts(page, "#ladders li"), first);
});

test("an error goes once what it named is mended", async () => {
  const page = await open("");
  await useList(page, "apart.txt", "aaa\nzzz\n");
  await press(page, "a random pair");
  await sees(page, "Type two words");
  await page.getByLabel("From", { exact: true }).fill("aaz");
  assert.equal(await visible(page, "Type two words").count(), 0);
});

test("on a phone, the rules stay shut and the answer is in sight", async () => {
  const page = await open("#solve?from=tea&to=coffee&steps=edit&avoid=toe", PHONE);
  await sees(page, /shortest ladders? of/);
  assert.ok(await isInWindow(page, "#solve-headline"));
});

test("on a phone, long words are whole in their boxes", async () => {
  const page = await open("", PHONE);
  for (const word of ["warmer", "greatest", "international", "antidisestablishmentarianism"]) {
    await page.getByLabel("To", { exact: true }).fill(word);
    const excess = await page.locator("#to").evaluate((box) => box.scrollWidth - box.clientWidth);
    assert.equal(excess, 0, word);
  }
});

test("Solve and Watch mask a coarse word until it is asked for, unless it was typed", async () => {
  const page = await open("#solve?from=fast&to=slow");
  const shown = async () => {
    await texts(page, "section:not([hidden]) .ladders li");
    const picture = decodeURIComponent(await page.locator("#solve img").getAttribute("src"));
    return (await page.locator("main").innerText()) + picture.replace(/<[^>]*>/g, "");
  };
  await sees(page, "1 coarse word is masked.");
  assert.doesNotMatch(await shown(), /fart/);
  assert.match(await shown(), /••••/);
  await follow(page, "#watch?from=fast&to=slow&moment=99");
  await sees(page, "Both ends are reached");
  assert.doesNotMatch(await shown(), /fart/);
  await press(page, "Show them");
  await sees(page, "fart");
  await follow(page, "#solve?from=fast&to=slow");
  await press(page, "Mask it");
  await follow(page, "#solve?from=fart&to=fort");
  await sees(page, "1 shortest ladder of 2 words");
  assert.deepEqual(await texts(page, "#ladders li"), ["fart fort"]);
});
