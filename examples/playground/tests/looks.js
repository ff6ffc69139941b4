import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import axe from "axe-core";

import { drop, follow, open, press, SCHEMES, sees, texts } from "./visitor.js";

// SCREENSHOTS names a folder for pictures of each scene.
const SCENES = {
  solve: async (page) => {
    await follow(page, "#solve?from=stone&to=money&steps=edit");
    await texts(page, "#ladders li");
  },
  list: async (page) => {
    await page.getByText("Rules and word list").click();
    await drop(page, "two.csv", "english,french\ncat,chat\ndog,chien\n");
    await sees(page, "was not read");
  },
  choice: async (page) => {
    await page.getByRole("button", { name: "Take column" }).last().click();
    await sees(page, "“two.csv” gives");
  },
  forgotten: async (page) => {
    await press(page, "Use this list");
    await page.getByText("Rules and word list").first().click();
    await press(page, "Forget this list");
    await follow(page, "#solve?from=fast&to=slow");
    await sees(page, "masked");
  },
  "own-list": async (page) => {
    await press(page, "Bring it back");
    await follow(page, "#solve?from=charging&to=changing");
    await sees(page, "Your lists");
  },
  watch: async (page) => {
    await page.getByText("Rules and word list").click();
    await follow(page, "#watch?from=stone&to=money&moment=12");
    await sees(page, "they meet here");
  },
  play: async (page) => {
    await follow(page, "#play");
    await page.getByLabel("Your next word").fill("zzzz");
    await press(page, "Move");
    await sees(page, "Change just one");
  },
  "giving-up": (page) => press(page, "Solution"),
  judge: async (page) => {
    await press(page, "Keep playing");
    await follow(page, "#judge");
    await sees(page, "2 shortest ladders");
  },
  remarks: async (page) => {
    const pasted = '"hit"\n"cog"\n["hot","dot","dog","cog","Log"]\nOutput\n5\nExpected\n';
    await page.getByLabel("A case").fill(`${pasted}[["hit","hot","dot","dog","cog"]]`);
    await sees(page, "matches");
  },
  fault: async (page) => {
    await page.getByLabel("A case").fill('"hit"\n"cog"\n["hot"; "cog"]');
    await sees(page, "Line 3");
  },
};

for (const width of [340, 1100]) {
  test(`every view fits a width of ${width}, and axe-core finds nothing`, async () => {
    for (const colorScheme of SCHEMES) {
      const page = await open("", { viewport: { width, height: 760 }, colorScheme });
      await page.addScriptTag({ content: axe.source });
      for (const [name, setUp] of Object.entries(SCENES)) {
        await setUp(page);
        const excess = await page.evaluate(
          () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
        );
        assert.equal(excess, 0, name);
        const { violations } = await page.evaluate(() => window.axe.run());
        assert.deepEqual(
          violations.map(({ id, nodes }) => `${name}: ${id} at ${nodes[0].target}`),
          [],
        );
        if (process.env.SCREENSHOTS) {
          const path = join(process.env.SCREENSHOTS, `${name}-${width}-${colorScheme}.png`);
          await page.screenshot({ path, fullPage: true, animations: "disabled" });
        }
      }
    }
  });
}
