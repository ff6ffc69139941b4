import assert from "node:assert/strict";
import { test } from "node:test";

import { drop, follow, newTab, open, press, sees, texts, useList, visible } from "./visitor.js";

const MINE = "hot\ndot\ndog\n";

test("a file is shown as it was read, and replaces nothing until it is accepted", async () => {
  const page = await open("#solve?from=hot&to=dog");
  await useList(page, "mine.txt", MINE);
  for (const [name, content] of [
    ["prose.txt", "The quick brown fox jumps over the lazy dog"],
    ["bank.csv", "Date,Payee,Amount\n2026-01-02,Grocer,12.50\n2026-01-03,Rent,900.00\n"],
    ["logo.svg", '<svg xmlns="http://www.w3.org/2000/svg"><circle r="4"/></svg>'],
  ]) {
    await drop(page, name, content);
    await sees(page, new RegExp(`^“${name}” (gives|was not read)`));
    assert.deepEqual(await texts(page, "#ladders li"), ["hot dot dog"]);
  }
  await press(page, "Cancel");
  await sees(page, "(mine.txt)");
});

test("the typed words stay, the list lasts over a reload, and a shared address names it", async () => {
  const page = await open("#solve?from=hit&to=cog");
  await useList(page, "mine.txt", MINE);
  await page.reload();
  assert.deepEqual(await texts(page, "#ladders li"), ["hit hot dot dog cog"]);

  const friend = await open(await page.evaluate(() => location.hash));
  await sees(friend, "This address needs the list “mine.txt”");
  assert.ok(await friend.locator("#solve-answer").isHidden());
  await useList(friend, "mine.txt", MINE);
  assert.deepEqual(await texts(friend, "#ladders li"), ["hit hot dot dog cog"]);
});

test("an earlier list can be gone back to, or forgotten", async () => {
  const page = await open("#solve?from=hot&to=dog");
  await useList(page, "mine.txt", MINE);
  await useList(page, "other.txt", "hot\nhog\ndog\n");
  await page.getByText("Rules and word list").click();
  await page.locator("#list").selectOption("mine.txt");
  assert.deepEqual(await texts(page, "#ladders li"), ["hot dot dog"]);
  await press(page, "Forget this list");
  await sees(page, "2 shortest ladders");
  await page.reload();
  await page.locator("#list option", { hasText: "other.txt" }).waitFor({ state: "attached" });
  assert.deepEqual(await page.locator("#list option").allTextContents(), ["English", "other.txt"]);
});

test("each remedy is a button, and each file starts clean", async () => {
  const page = await open("");
  await drop(page, "norsk.txt", Buffer.from("søt\nsut\n", "latin1"));
  await press(page, "Read it as Western European");
  await sees(page, "sut, søt");
  await drop(page, "two.csv", "cat,chat\ndog,chien\nżar,feu\n");
  await sees(page, "was not read");
  assert.doesNotMatch(await page.locator("#offer").innerText(), /pass |allFields/);
  await press(page, "Take column 1");
  await sees(page, "cat, dog, żar");
  await drop(page, "plain.csv", "word,count\nsøt,5\nhot,3\n");
  await sees(page, "hot, søt");
});

test("a file that was edited is read again", async () => {
  const page = await open("#solve?from=hot&to=dog");
  for (const middle of ["dot", "hog"]) {
    const buffer = Buffer.from(`hot\n${middle}\ndog\n`);
    await page.locator("#file").setInputFiles({ name: "mine.txt", mimeType: "text/plain", buffer });
    await press(page, "Use this list");
    await page.locator("#offer").waitFor({ state: "hidden" });
    assert.deepEqual(await texts(page, "#ladders li"), [`hot ${middle} dog`]);
    assert.equal(await page.locator("#file").inputValue(), "");
  }
});

test("words, cases and file names stay text", async () => {
  const markup = "<b>bold</b>";
  const page = await open(`#solve?from=${encodeURIComponent(markup)}`);
  await sees(page, markup);
  await drop(page, "<b>list.txt", `hot\ndot\ndog\n${markup}\n`);
  await sees(page, "“<b>list.txt” gives 3 words");
  await press(page, "Use this list");
  await sees(page, "(<b>list.txt)");
  await page.getByRole("link", { name: "Judge" }).click();
  await page.getByLabel("A case").fill('"<b>"\n"<i>"\n["<i>"]');
  await sees(page, '[["<b>","<i>"]]');
  await page.waitForFunction(() => document.querySelector("#judge img").naturalWidth > 0);
  assert.equal(await page.locator("b, i").count(), 0);
});

test("versions of a list can be told apart and keep their order, and forgetting can be undone", async () => {
  const page = await open("#solve?from=hot&to=dog");
  for (const middle of ["hog", "dot", "hoe"])
    await useList(page, "mine.txt", `hot\n${middle}\ndog\n`);
  await page.getByText("Rules and word list").click();
  await page.locator("#list").selectOption({ index: 2 });
  await page.reload();
  await sees(page, "(mine.txt (version 2,");
  assert.deepEqual(await texts(page, "#ladders li"), ["hot dot dog"]);
  const titles = await page.locator("#list option").allTextContents();
  assert.equal(new Set(titles).size, 4);

  await page.getByText("Rules and word list").click();
  await press(page, "Forget this list");
  await sees(page, "“mine.txt” is forgotten.");
  await press(page, "Bring it back");
  await sees(page, "1 shortest ladder");
  await page.reload();
  assert.deepEqual(await texts(page, "#ladders li"), ["hot dot dog"]);
  assert.deepEqual(await page.locator("#list option").allTextContents(), titles);
});

test("words under headings can all be taken, and the choice can be undone", async () => {
  const page = await open("");
  await drop(page, "groups.txt", "Animals\ncat cot dot dog\nWeather\ncold cord card\n");
  await press(page, "Take every word");
  await sees(page, "gives 9 words");
  await press(page, "Undo: Take every word");
  await sees(page, "Take every word");
  assert.equal(await visible(page, "gives 9 words").count(), 0);
});

test("an address says how its list was read", async () => {
  const table = "hot,hot\ndot,hog\ndog,dog\n";
  const page = await open("#solve?from=hot&to=dog");
  await drop(page, "two.csv", table);
  await press(page, "Take column 2");
  await press(page, "Use this list");
  await sees(page, "(two.csv: take column 2)");
  const address = await page.evaluate(() => location.hash);

  const friend = await open(address);
  await sees(friend, "needs the list “two.csv: take column 2”");
  await useList(friend, "two.csv", table);
  assert.deepEqual(await texts(friend, "#ladders li"), ["hot hog dog"]);
  assert.equal(await friend.evaluate(() => location.hash), address);

  const other = await open(address);
  await sees(other, "needs the list");
  await drop(other, "two.csv", table);
  await press(other, "Undo: Take column 2");
  await press(other, "Take column 1");
  await press(other, "Use this list");
  await sees(other, "This is not the “two.csv” that the address named.");
  await sees(other, "(two.csv: take column 1)");
});

test("a list that one tab loaded is there in another, and in sight on a new visit", async () => {
  const page = await open("#solve?from=hot&to=dog");
  const older = await newTab(page.context(), "");
  await sees(older, "4 shortest ladders");
  await page.bringToFront();
  await useList(page, "mine.txt", MINE);
  await sees(page, "1 shortest ladder");
  await follow(older, await page.evaluate(() => location.hash));
  assert.deepEqual(await texts(older, "#ladders li:only-child"), ["hot dot dog"]);

  const later = await newTab(page.context(), "");
  await later.getByRole("link", { name: "mine.txt" }).click();
  await sees(later, "(mine.txt)");
});

test("a list whose numbers are all 0 or negative has a random pair", async () => {
  const page = await open("");
  await useList(page, "scores.csv", "word,frequency\nhot,0\ndot,-1.5\ndog,-3\n");
  await press(page, "a random pair");
  await sees(page, "1 shortest ladder");
});

test("a file is read by a worker of its own, which Cancel stops", async () => {
  const page = await open("");
  await sees(page, "4 shortest ladders");
  // It never answers, like one that has a very large file.
  await page.evaluate(() => {
    window.Worker = class {
      postMessage() {}
      terminate() {
        window.isStopped = true;
      }
    };
  });
  await drop(page, "large.txt", MINE);
  await sees(page, "Reading “large.txt”");
  await page.getByLabel("To", { exact: true }).fill("card");
  await sees(page, "1 shortest ladder of 3 words");
  assert.equal(await page.evaluate(() => window.isStopped), undefined);
  await press(page, "Cancel");
  assert.equal(await page.evaluate(() => window.isStopped), true);
});
