import assert from "node:assert/strict";
import { test } from "node:test";

import {
  days,
  follow,
  isInWindow,
  LAPTOP,
  newTab,
  open,
  PHONE,
  press,
  sees,
  setDate,
  texts,
  visible,
} from "./visitor.js";

const { date, begin, end, ladder, moves } = days[3];

async function move(page, ...words) {
  for (const word of words) {
    await page.getByLabel("Your next word").fill(word);
    await page.keyboard.press("Enter");
  }
}

test("Play works by keyboard alone, and survives a reload", async () => {
  const page = await open("");
  const tabTo = async (selector) => {
    for (let tabs = 0; !(await page.locator(`${selector}:focus`).count()); tabs++) {
      assert.ok(tabs < 30, `Tab never reaches ${selector}`);
      const isPast = await page
        .locator(selector)
        .evaluate(
          (part) =>
            part.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING,
        );
      await page.keyboard.press(isPast ? "Shift+Tab" : "Tab");
    }
  };
  const enter = async (selector, text = "") => {
    await page.locator(selector).waitFor();
    await tabTo(selector);
    await page.keyboard.type(`${text}\n`);
  };
  await enter("[data-view=play]");
  await sees(page, `Turn “${begin}” into “${end}”`);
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
  assert.equal(await page.locator("#play-status:focus").count(), 1);
  await enter("#reveal");
  await page.getByRole("status").getByText(ladder.join(" ")).waitFor();

  await setDate(page, days[4].date);
  await page.reload();
  await sees(page, `Turn “${days[4].begin}”`);
  await sees(page, "0 moves so far");
});

test("Play has a puzzle after the schedule's last day", async () => {
  await sees(await open("#play", { date: "2099-01-01" }), "0 moves so far");
});

test("tabs agree, even one that missed the news", async () => {
  const page = await open("#play");
  const older = await newTab(page.context(), "#play");
  await sees(older, "0 moves so far");
  await page.bringToFront();
  await move(page, ladder[1]);
  await sees(older, "1 move so far");
  // A tab hears nothing of what it stores itself.
  const won = JSON.stringify({ date, begin, end, moves: ladder.slice(1) });
  await older.bringToFront();
  await older.evaluate(
    ([date, won]) => localStorage.setItem(`wordladder-game-${date}`, won),
    [date, won],
  );
  await move(older, begin);
  for (const tab of [older, page]) await sees(tab, `Solved in ${moves} moves`);
});

const wake = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

test("past midnight a game in play stays until the player leaves it, and each day is kept", async () => {
  const page = await open("#play");
  await page.getByLabel("Your next word").fill(ladder[1]);
  await setDate(page, days[4].date);
  await wake(page);
  await page.keyboard.press("Enter");
  await sees(page, "1 move so far");
  await page.getByRole("link", { name: "Today" }).press("Enter");
  await sees(page, `Turn “${days[4].begin}”`);
  assert.equal(await page.locator("#play-headline:focus").count(), 1);
  await move(page, days[4].ladder[1]);
  await sees(page, "1 move so far");
  await page.getByRole("link", { name: "unfinished" }).click();
  await sees(page, `Turn “${begin}”`);
  assert.deepEqual(await texts(page, "#played li"), ladder.slice(0, 2));
  await page.getByRole("link", { name: "Today" }).click();
  await sees(page, `Turn “${days[4].begin}”`);
  assert.deepEqual(await texts(page, "#played li"), days[4].ladder.slice(0, 2));
});

test("past midnight a page that nobody is playing turns to the new day", async () => {
  const page = await open("#play");
  await sees(page, "0 moves so far");
  await setDate(page, days[4].date);
  await wake(page);
  await sees(page, `Turn “${days[4].begin}”`);
});

test("a second tap does not answer the question that the first one opened", async () => {
  const page = await open("#play", { viewport: { width: 412, height: 915 } });
  await sees(page, "0 moves so far");
  for (const second of ["give-up", "keep-playing"]) {
    await page.evaluate(async (second) => {
      document.getElementById("reveal").click();
      await new Promise((resolve) => setTimeout(resolve, 120));
      document.getElementById(second).click();
    }, second);
    assert.ok(await page.getByRole("dialog").isVisible());
    await page.keyboard.press("Escape");
    await page.getByRole("dialog").waitFor({ state: "hidden" });
  }
  await move(page, ladder[1]);
  await sees(page, "1 move so far");
});

test("the question whether to give up belongs to its own game", async () => {
  const page = await open("#play");
  await press(page, "Solution");
  await setDate(page, days[4].date);
  await press(page, "Give up");
  await sees(page, ladder.join(" "));
  await page.getByRole("link", { name: "Today" }).click();
  await sees(page, "0 moves so far");
});

test("Back closes that question, and the page works", async () => {
  const page = await open("#solve");
  await page.getByRole("link", { name: "Play" }).click();
  await press(page, "Solution");
  await page.evaluate(() => history.back());
  await page.getByRole("link", { name: "stone" }).click();
  await sees(page, "of 12 words");
});

test("when storage fills there is a warning, and play goes on", async () => {
  const page = await open("#play");
  await move(page, ladder[1]);
  await sees(page, "1 move so far");
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("It is full.", "QuotaExceededError");
    };
  });
  await move(page, ladder[2]);
  await sees(page, "will not keep your latest moves");
  await wake(page);
  await move(page, ...ladder.slice(3));
  await sees(page, `Solved in ${moves} moves`);
});

test("a hint that goes round a hidden word says so", async () => {
  const page = await open("");
  const game = JSON.stringify({ date, begin: "arms", end: "slow", moves: [] });
  await page.evaluate(
    ([key, game]) => localStorage.setItem(key, game),
    [`wordladder-game-${date}`, game],
  );
  await follow(page, "#play");
  await page.reload();
  await press(page, "Hint");
  await sees(page, "It is no nearer");
});

test("a won day stays won", async () => {
  const page = await open("#play");
  await move(page, ...ladder.slice(1));
  await sees(page, "Solved in");
  await page.locator("#undo").click({ force: true });
  await page.reload();
  await sees(page, "Solved in");
});

test("the solution asks first, and then the day is given up", async () => {
  const page = await open("#play");
  await press(page, "Solution");
  await press(page, "Keep playing");
  assert.equal(await visible(page, "A solution").count(), 0);
  await press(page, "Solution");
  await press(page, "Give up");
  await sees(page, ladder.join(" "));
  await page.reload();
  await sees(page, "You gave up");
  assert.ok(await page.getByLabel("Your next word").isHidden());
});

test("a game that release 1.2 kept goes on", async () => {
  const page = await open("");
  const game = JSON.stringify({ date, begin, end, moves: [ladder[1]] });
  await page.evaluate((game) => localStorage.setItem("wordladder-game", game), game);
  await follow(page, "#play");
  await page.reload();
  await move(page, ladder[2]);
  await sees(page, "2 moves so far");
  await page.reload();
  await sees(page, "2 moves so far");
});

test("a refusal speaks to a player, keeps the word, and outlasts a double tap", async () => {
  const page = await open("#play");
  for (const [word, refusal] of [
    ["fort", "“fort” changes 3 letters of “soda”. Change just one."],
    ["sodas", "“sodas” has 5 letters. Your word needs 4."],
    ["Soda", "You are at “soda” already."],
    ["sodx", "“sodx” is not in our word list."],
  ]) {
    await page.getByLabel("Your next word").fill(word);
    await page.getByRole("button", { name: "Move" }).dblclick();
    await sees(page, refusal);
    await page.waitForFunction((word) => {
      const { value, selectionStart, selectionEnd } = document.querySelector("#next-word");
      return value.slice(selectionStart, selectionEnd) === word;
    }, word);
  }
});

test("in a long game the box, a refusal and the solution stay in the window", async () => {
  for (const screen of [PHONE, LAPTOP]) {
    const page = await open("#play", screen);
    for (let turn = 0; turn < 6; turn++) await move(page, ladder[1], begin);
    await sees(page, "12 moves so far");
    await page.reload();
    await sees(page, "12 moves so far");
    assert.ok(await isInWindow(page, "#next-word"));
    await move(page, "zzzz");
    await page.locator("#play-status.problem").waitFor();
    assert.ok((await isInWindow(page, "#next-word")) && (await isInWindow(page, "#play-status")));
    await press(page, "Solution");
    await press(page, "Give up");
    await sees(page, "A solution");
    assert.ok(await isInWindow(page, "#solution"));
  }
});
