// Builds the playground and uses it in Chromium. SCREENSHOTS names a folder for pictures of it.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, afterEach, test } from "node:test";

import { build } from "vite";

import { hypercube } from "../../../bindings/js/tests/node/oracle.js";
import { launch, serve } from "../../../tests/support/browser.js";

const root = resolve(import.meta.dirname, "..");
const outDir = mkdtempSync(join(tmpdir(), "playground-"));
await build({ root, logLevel: "error", build: { outDir } });
const [browser, site] = await Promise.all([launch(), serve(outDir)]);
const { days } = JSON.parse(readFileSync(join(root, "public/days.json")));
const mishaps = [];

afterEach(async () => {
  for (const context of browser.contexts()) await context.close();
  assert.deepEqual(mishaps.splice(0), []);
});

after(async () => {
  await Promise.all([browser.close(), site.close()]);
  rmSync(outDir, { recursive: true });
});

async function open(address, { date = days[3].date, ...options } = {}) {
  const page = await browser.newPage({ timezoneId: "Pacific/Auckland", ...options });
  page.on("pageerror", (error) => mishaps.push(error.message));
  page.on("request", (request) => {
    const isOwn = request.url().startsWith(site.url) || request.url().startsWith("data:");
    if (!isOwn) mishaps.push(`it fetched ${request.url()}`);
  });
  // Early in the morning there, when it is still the day before in Greenwich.
  await page.clock.setFixedTime(new Date(`${date}T02:00+12:00`));
  await page.goto(site.url + address);
  return page;
}

const sees = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const texts = async (page, selector) =>
  (await page.locator(selector).allTextContents()).map((text) => text.trim());

async function drop(page, name, content) {
  const dataTransfer = await page.evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(bytes)], name));
      return transfer;
    },
    [name, [...Buffer.from(content)]],
  );
  await page.dispatchEvent("body", "drop", { dataTransfer });
}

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
    ["#solve?page=99", "4 shortest ladders"],
    ["#watch?from=cold&to=cord", "These two need no search"],
    ["#nowhere?page=x", "4 shortest ladders"],
  ]) {
    await page.goto(site.url + address);
    await sees(page, message);
  }
});

test("a huge answer from a dropped list shows its exact count and pages", async () => {
  const list = hypercube(14);
  const page = await open(`#solve?from=${list[0]}&to=${list.at(-1)}`);
  await drop(page, "cube.txt", list.join("\r\n"));
  await sees(page, "87,178,291,200 shortest ladders of 15 words");
  await sees(page, "too many words to draw");
  const first = await texts(page, "#ladders li");
  await page.locator("#next-page").click();
  await sees(page, "Page 2 of 8,717,829,120");
  assert.equal(new Set([...first, ...(await texts(page, "#ladders li"))]).size, 20);
  await press(page, "Use the English list");
  await sees(page, /^[\d,]{1,6} shortest ladders? of [5-8] words/);
});

test("a list that cannot be read says why, and a setting mends it", async () => {
  const page = await open("#solve?from=søt&to=sut");
  await drop(page, "norsk.txt", Buffer.from("søt\nsut\n", "latin1"));
  await page.locator("#list-problem").getByText("norsk.txt:1").waitFor();
  await page.getByLabel("Its encoding").fill("latin1");
  await page.keyboard.press("Enter");
  await sees(page, "(norsk.txt, 2 words)");
});

test("words, cases and file names stay text", async () => {
  const markup = "<b>bold</b>";
  const page = await open(`#solve?from=${encodeURIComponent(markup)}`);
  await sees(page, markup);
  await drop(page, "<b>list.txt", `hot\ndot\ndog\n${markup}\n`);
  await sees(page, "(<b>list.txt, 3 words)");
  await page.getByRole("link", { name: "Judge" }).click();
  await page.getByLabel("A case").fill('"<b>"\n"<i>"\n["<i>"]');
  await sees(page, '[["<b>","<i>"]]');
  await page.waitForFunction(() => document.querySelector("#judge img").naturalWidth > 0);
  assert.equal(await page.locator("b, i").count(), 0);
});

test("Watch grows the smaller frontier, meets and backtracks", async () => {
  const page = await open("#watch?from=hit&to=cog");
  await drop(
    page,
    "few.txt",
    "hit hot hat hip hid dot dog lot log cog bat cap".replaceAll(" ", "\n"),
  );
  await sees(page, "From both ends the search visits 10 words. From one, 11.");
  for (const story of [
    "either could grow. “hit” goes. One step on, it finds 4 new words.",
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
  assert.deepEqual(await texts(page, "#both-rows li"), ["hit", "hot", "dot lot", "dog log", "cog"]);
  assert.deepEqual(await texts(page, "#one-rows li"), ["hit", "4", "3", "2", "cog"]);
  await press(page, "Run");
  await sees(page, "“cog” has the smaller frontier, 1 against 4");
});

test("Play works by keyboard alone, and survives a reload", async () => {
  const { begin, end, ladder, moves } = days[3];
  const page = await open("");
  const tabTo = async (selector) => {
    for (let tabs = 0; !(await page.locator(`${selector}:focus`).count()); tabs++) {
      assert.ok(tabs < 30, `Tab never reaches ${selector}`);
      await page.keyboard.press("Tab");
    }
  };
  const enter = async (selector, text = "") => {
    await page.locator(selector).waitFor();
    await tabTo(selector);
    await page.keyboard.type(`${text}\n`);
  };
  await enter("[data-view=play]");
  await sees(page, `Turn “${begin}” into “${end}”`);
  await enter("#next-word", end);
  await page.locator("#play-status.problem").waitFor();
  await enter("#hint");
  await sees(page, `Try “${ladder[1]}”.`);
  await enter("#next-word", `${ladder[1].toUpperCase()}\n${ladder[2]}`);
  await sees(page, "2 moves so far");
  await enter("#undo");
  await sees(page, "1 move so far");

  await page.reload();
  await sees(page, "1 move so far");
  await enter("#next-word", ladder.slice(2).join("\n"));
  await sees(page, `Solved in ${moves} moves, which is par.`);
  await enter("#reveal");
  await sees(page, ladder.join(" "));

  await page.clock.setFixedTime(new Date(`${days[4].date}T02:00+12:00`));
  await page.reload();
  await sees(page, `Turn “${days[4].begin}”`);
  await sees(page, "0 moves so far");
});

test("Play has a puzzle after the schedule's last day", async () => {
  await sees(await open("#play", { date: "2099-01-01" }), "0 moves so far");
});

test("Judge gives the expected output of a pasted case", async () => {
  const page = await open("#judge");
  await sees(page, '[["hit","hot","dot","dog","cog"],["hit","hot","lot","log","cog"]]');
  await page.getByLabel("A case").fill('start = "hit"\nend = "cog"\ndict =["hot","dot","dog"]');
  await sees(page, "last word must be in the list");
  await page.getByLabel("Problem").selectOption("lintcode-120");
  await sees(page, "1 shortest ladder of 5 words");
  assert.deepEqual(await texts(page, "#expected"), ["5"]);
  await page.getByLabel("A case").fill('"hit"\n"cog"\n["hot"');
  await page
    .locator("#judge-headline.problem")
    .getByText(/line 3/i)
    .waitFor();
});

test("every view fits a phone and a desk, in light and dark", async () => {
  for (const width of [340, 1100]) {
    const backgrounds = new Set();
    for (const colorScheme of ["light", "dark"]) {
      const page = await open("", { viewport: { width, height: 760 }, colorScheme });
      for (const view of ["solve", "watch", "play", "judge"]) {
        await page.goto(`${site.url}#${view}?from=stone&to=money`);
        await page.locator(`#${view}-answer`).waitFor();
        if (view === "watch") await page.getByRole("slider").fill(width > 340 ? "7" : "12");
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width, view);
        if (process.env.SCREENSHOTS) {
          const path = join(process.env.SCREENSHOTS, `${view}-${width}-${colorScheme}.png`);
          await page.screenshot({ path, fullPage: true, animations: "disabled" });
        }
      }
      backgrounds.add(await page.evaluate(() => getComputedStyle(document.body).backgroundColor));
    }
    assert.equal(backgrounds.size, 2);
  }
});
