import assert from "node:assert/strict";
import { test } from "node:test";

import { open, PHONE, press, sees, texts, visible } from "./visitor.js";

test("Judge gives the expected output of a pasted case", async () => {
  const page = await open("#judge");
  await sees(page, '[["hit","hot","dot","dog","cog"],["hit","hot","lot","log","cog"]]');
  await page.getByLabel("A case").fill('start = "hit"\nend = "cog"\ndict =["hot","dot","dog"]');
  await sees(page, "last word must be in the list");
  await page.getByLabel("Problem").selectOption("lintcode-120");
  await sees(page, "1 shortest ladder of 5 words");
  assert.deepEqual(await texts(page, "#expected"), ["5"]);
  await page.reload();
  assert.deepEqual(await texts(page, "#expected"), ["5"]);
});

test("the reason for no ladder is the true one", async () => {
  const page = await open("#judge");
  await page.getByLabel("A case").fill('"hot"\n"dog"\n["hot","dog"]');
  await sees(page, "No chain of the list’s words joins the two ends.");
});

test("an error is marked in the box until it is mended", async () => {
  const page = await open("#judge");
  const box = page.getByLabel("A case");
  await box.fill('"hit"\n"cog"\n["𐌰ot"; "cog"]');
  await sees(page, /^Line 3, column 7/);
  assert.deepEqual(await texts(page, "#case-marks mark"), [";"]);
  await press(page, "Go to that place");
  await page.keyboard.press("Delete");
  await page.keyboard.type(",");
  await sees(page, "No ladder");
  assert.equal(await page.locator("#case-marks mark").count(), 0);
});

const CASE = 'Input: beginWord = "aa", endWord = "bb", wordList = ["ab","ba","bb"]\n';
const RIGHT = '[["aa", "ba", "bb"], ["aa", "ab", "bb"]]';

async function remarksOn(page, text) {
  await page.getByLabel("A case").fill(text);
  return texts(page, "#judge-remarks li");
}

test("each pasted answer matches, differs or could not be read", async () => {
  const page = await open("#judge");
  for (const [text, ...remarks] of [
    [`${CASE}Output: ${RIGHT}`, /^The pasted Output matches/],
    [`${CASE}Output: [["aa","ab","bb"]]`, /Output differs: the ladder "aa ba bb" is missing/],
    [`${CASE}Output: []\nExpected Output: ${RIGHT}`, /Output differs/, /Expected Output matches/],
    [`${CASE}Output: ["aa","ab","bb"]`, /could not be read as a list of ladders/],
    [`${CASE}Output: [[]]`, /differs: ladder 1 is empty/],
    [`${CASE}${CASE}Output: []`, /^Case 1: no Output/, /^Case 2: the pasted Output differs/],
  ]) {
    const said = await remarksOn(page, text);
    assert.equal(said.length, remarks.length, text);
    for (const [at, remark] of remarks.entries()) assert.match(said[at], remark);
  }
});

test("a number under a problem that asks for ladders leads to the problem that asks for it", async () => {
  const page = await open("#judge");
  await page.getByLabel("A case").fill(`${CASE}Output: 3`);
  await press(page, "Judge it as LeetCode 127: the length");
  await sees(page, "The pasted Output matches");
});

test("GeeksforGeeks' tests and answers are read", async () => {
  const page = await open("#judge");
  await page.getByLabel("Problem").selectOption("geeksforgeeks-2");
  const failed = "3\nab ba bb\naa bb\nYour Output:\n-1\nExpected Output:\naa ab bb\naa ba bb\n";
  const [yours, expected] = await remarksOn(page, failed);
  assert.match(yours, /Your Output differs/);
  assert.match(expected, /Expected Output matches/);
  assert.equal(await visible(page, "first of these cases").count(), 0);
  assert.deepEqual(await remarksOn(page, '"aa"\n"bb"\n["bb"]\nOutput: -1'), [
    "The pasted Output matches.",
  ]);
});

test("a word with a space, a capital or another length is pointed out", async () => {
  const page = await open("#judge");
  assert.deepEqual(await remarksOn(page, '"hit"\n"cog"\n["hot ","Dot","dogs","cog"]'), [
    '"hot " has a space.',
    '"Dot" has a capital, unlike the other words.',
    '"dogs" has another length than the usual 3.',
  ]);
});

test("on a phone a long case wraps, and its mark lies under the fault", async () => {
  const page = await open("#judge", PHONE);
  const box = page.getByLabel("A case");
  await box.fill(`"hit"\n"cog"\n[${'"hot", "dot","lot",'.repeat(30)}"log"; "cog"]`);
  await press(page, "Go to that place");
  assert.equal(await box.evaluate((box) => box.scrollWidth - box.clientWidth), 0);
  const mark = await page.locator("#case-marks mark").boundingBox();
  await page.mouse.click(mark.x + 1, mark.y + mark.height / 2);
  assert.equal(await box.evaluate((box) => box.value[box.selectionStart]), ";");
});

test("on a phone, no word is broken in two", async () => {
  const page = await open("#judge", PHONE);
  await sees(page, "2 shortest ladders");
  const linesOfEach = (output) =>
    [...output.childNodes]
      .filter((part) => part instanceof Text)
      .map((part) => {
        const range = new Range();
        range.selectNode(part);
        return new Set([...range.getClientRects()].filter((it) => it.width > 0).map((it) => it.top))
          .size;
      });
  assert.deepEqual(await page.locator("#expected").evaluate(linesOfEach), Array(10).fill(1));
});
