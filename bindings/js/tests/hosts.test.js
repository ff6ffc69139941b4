// Uses the installed package from TypeScript, a page, a worker and a bundler. `run.js` starts this.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { after, test } from "node:test";

import { build } from "vite";

import { launch, serve } from "../../../tests/support/browser.js";

const { CHECKOUT, PROJECT } = process.env;
const run = (program, ...args) => execFileSync(program, args, { cwd: PROJECT, encoding: "utf8" });
const browser = await launch();
const site = await serve(PROJECT);
after(() => Promise.all([browser.close(), site.close()]));

async function outputOf(path) {
  const page = await browser.newPage();
  await page.goto(new URL(path, site.url).href);
  return page.locator("output").textContent();
}

test("TypeScript in strict mode", () => {
  const tsc = join(CHECKOUT, "node_modules/.bin/tsc");
  run(tsc, "--strict", "--module", "nodenext", "--target", "es2022", "strict.ts");
  assert.equal(run("node", "strict.js"), "3 3 not-a-step 1 2 invalid-option true\n");
});

test("a page and its worker, with no bundler", async () => {
  assert.equal(await outputOf("plain.html"), "cord 2");
});

test("a page and its worker, built by Vite with no settings of ours", async () => {
  await build({ root: PROJECT, base: "./", configFile: false, logLevel: "error" });
  assert.equal(await outputOf("dist/"), "cord 2");
});
