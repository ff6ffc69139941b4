// Builds the package into dist/. It needs Rust with the target wasm32-unknown-unknown.

import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";

const TARGET = "wasm32-unknown-unknown";
const root = resolve(import.meta.dirname, "../..");
const targetFolder = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
const env = { ...process.env, RUSTFLAGS: "--cfg wordladder_host_unicode" };
const run = (program, args) => execFileSync(program, args, { cwd: root, env, stdio: "inherit" });
const dataset = (name) => readFileSync(resolve(root, "datasets", name), "utf8");
const lines = (text) => text.trim().split("\n");
const here = (path) => resolve(import.meta.dirname, path);

/** The module is a string of one character a byte, which needs no fetch and gzips nearly as well. */
function buildModule(feature, profile) {
  const what = ["--package", "wordladder-js", "--no-default-features", "--features", feature];
  const how = ["--locked", "--target", TARGET, "--profile", profile];
  run("cargo", ["build", ...what, ...how]);
  const code = readFileSync(resolve(targetFolder, TARGET, profile, "wordladder_js.wasm"), "latin1");
  const escapes = { "\\": "\\\\", '"': '\\"', "\n": "\\n", "\r": "\\r" };
  const literal = code.replace(/[\\"\n\r]/g, (character) => escapes[character]);
  writeFileSync(here(`dist/generated/${feature}.js`), `export default "${literal}";\n`);
}

/** Sorted words share their beginnings, and leaving those out halves the download. */
function buildEnglish() {
  const words = lines(dataset("english.txt"));
  const parts = words.map((word, at) => {
    let shared = 0;
    while (shared < word.length && word[shared] === words[at - 1]?.[shared]) shared++;
    return String.fromCharCode("A".charCodeAt(0) + shared) + word.slice(shared);
  });
  const values = {
    words: parts.join(""),
    numbers: dataset("english.familiarity").replace(/\D/g, ""),
    hidden: lines(dataset("coarse.txt") + dataset("excluded.txt")),
    notice: dataset("english.copyright"),
  };
  const exports = Object.entries(values).map(
    ([name, value]) => `export const ${name} = ${JSON.stringify(value)};\n`,
  );
  writeFileSync(here("dist/generated/english.js"), exports.join(""));
}

rmSync(here("dist"), { recursive: true, force: true });
mkdirSync(here("dist/generated"), { recursive: true });
buildModule("engine", "wasm");
buildModule("tools", "wasm-small");
buildEnglish();
run("npx", ["tsc", "--project", import.meta.dirname]);
copyFileSync(resolve(root, "LICENSE"), here("LICENSE"));
copyFileSync(resolve(root, "datasets/english.copyright"), here("dist/english.copyright"));
