// Chromium and a static host, for the tests of the npm package and the playground.

import { execSync } from "node:child_process";

import { chromium } from "playwright-core";
import { preview } from "vite";

/** CHROMIUM names the browser, if it is not `chromium` on the PATH. */
export function launch() {
  const executablePath = process.env.CHROMIUM ?? String(execSync("command -v chromium")).trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** Serves a folder's files as they are, under a path that is not the root. */
export async function serve(folder) {
  const server = await preview({
    root: folder,
    base: "/any/path/",
    appType: "mpa",
    configFile: false,
    logLevel: "error",
    build: { outDir: "." },
    preview: { host: "127.0.0.1", port: 0 },
  });
  return { url: server.resolvedUrls.local[0], close: () => server.close() };
}
