// Runs the manual's JavaScript examples. A comment after a `console.log` is what it must print.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

const inCheckout = (path) => join(process.env.CHECKOUT, path);
const docs = readdirSync(inCheckout("docs")).filter((name) => name.endsWith(".md"));
const pages = ["README.md", "bindings/js/README.md", ...docs.map((name) => `docs/${name}`)];

test("every example prints what the manual shows", () => {
  let examples = 0;
  for (const page of pages) {
    const text = readFileSync(inCheckout(page), "utf8");
    for (const [, input] of text.matchAll(/^```js\n(.*?)^```/gms)) {
      const shown = Array.from(input.matchAll(/console\.log\(.*; \/\/ (.*\n)/g), (line) => line[1]);
      const printed = execFileSync("node", ["--input-type=module"], { input, encoding: "utf8" });
      assert.equal(printed, shown.join(""), `${page}:\n${input}`);
      examples++;
    }
  }
  assert.ok(examples >= 5, `only ${examples} examples were found`);
});
