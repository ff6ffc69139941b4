// Builds the playground, and gives the tests a visitor's ways to use it. PLAYGROUND_BROWSER may be firefox.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, afterEach } from "node:test";

import { build } from "vite";

import { launch, serve } from "../../../tests/support/browser.js";

const root = resolve(import.meta.dirname, "..");
const outDir = mkdtempSync(join(tmpdir(), "playground-"));
await build({ root, logLevel: "error", build: { outDir } });
const browser = await launch(process.env.PLAYGROUND_BROWSER);
const mishaps = [];
/** Debian's Firefox cannot be told what its user prefers. */
export const SCHEMES = process.env.PLAYGROUND_BROWSER === "firefox" ? ["light"] : ["light", "dark"];

export const site = await serve(outDir);
export const { days } = JSON.parse(readFileSync(join(root, "public/days.json")));
export const PHONE = { viewport: { width: 375, height: 553 } };
export const LAPTOP = { viewport: { width: 1366, height: 650 } };

afterEach(async () => {
  for (const context of browser.contexts()) await context.close();
  assert.deepEqual(mishaps.splice(0), []);
});

after(async () => {
  await Promise.all([browser.close(), site.close()]);
  rmSync(outDir, { recursive: true });
});

/** Runs in the page. All its tabs share a clock that `setDate` sets, and `holdAnswers` makes the worker seem slow. */
function takeControl(firstDate) {
  // Early in the morning in Auckland, when it is still the day before in Greenwich.
  const now = () => `${localStorage.getItem("date") ?? firstDate}T02:00+12:00`;
  window.Date = class extends Date {
    constructor(...given) {
      super(...(given.length > 0 ? given : [now()]));
    }
  };
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    if (window.held) window.held.push(() => post.call(this, message));
    else post.call(this, message);
  };
}

export async function open(address, { date = days[3].date, ...options } = {}) {
  const context = await browser.newContext({
    timezoneId: "Pacific/Auckland",

    ...options,
  });
  context.setDefaultTimeout(60_000);
  await context.addInitScript(takeControl, date);
  return newTab(context, address);
}

export async function newTab(context, address) {
  const page = await context.newPage();
  page.on("pageerror", (error) => mishaps.push(error.message));
  page.on("request", (request) => {
    const isOwn = request.url().startsWith(site.url) || request.url().startsWith("data:");
    if (!isOwn) mishaps.push(`it fetched ${request.url()}`);
  });
  await page.goto(site.url + address);
  return page;
}

export const setDate = (page, date) =>
  page.evaluate((date) => localStorage.setItem("date", date), date);
export const follow = (page, address) =>
  page.evaluate((address) => (location.hash = address), address);

/** Returns the way to let them through. */
export async function holdAnswers(page) {
  await page.evaluate(() => (window.held = []));
  return () =>
    page.evaluate(() => {
      const { held } = window;
      window.held = undefined;
      for (const post of held) post();
    });
}

export const visible = (page, text) => page.getByText(text).filter({ visible: true });
export const sees = (page, text) => visible(page, text).first().waitFor();
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const texts = async (page, selector) => {
  await page.locator(selector).first().waitFor();
  return (await page.locator(selector).allTextContents()).map((text) => text.trim());
};

export function isInWindow(page, selector) {
  return page.locator(selector).evaluate((part) => {
    const { top, bottom } = part.getBoundingClientRect();
    return top >= 0 && bottom > top && bottom <= innerHeight + 1;
  });
}

export async function drop(page, name, content) {
  await page.evaluate(
    ([name, bytes]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(
        new File([Uint8Array.from(atob(bytes), (it) => it.charCodeAt(0))], name),
      );
      dispatchEvent(Object.assign(new Event("drop"), { dataTransfer }));
    },
    [name, Buffer.from(content).toString("base64")],
  );
}

export async function useList(page, name, content) {
  await drop(page, name, content);
  await press(page, "Use this list");
  await page.locator("#in-force").getByText(name).waitFor();
  await page
    .locator("h2")
    .filter({ hasText: "Working…", visible: true })
    .waitFor({ state: "hidden" });
}
