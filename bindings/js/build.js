// Builds the package into dist/. It needs Rust with the target wasm32-unknown-unknown.

import { execFileSync } from "node:child_process";
import {
  copyFileSync,
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { resolve } from "node:path";

const TARGET = "wasm32-unknown-unknown";
const root = resolve(import.meta.dirname, "../..");
const targetFolder = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
const cargoHome = process.env.CARGO_HOME ?? resolve(homedir(), ".cargo");
const toolchain = execFileSync("rustc", ["--print", "sysroot"], { encoding: "utf8" }).trim();
// A panic's place would otherwise name the builder's folders.
const renamed = [root, cargoHome, toolchain].map((it) => `--remap-path-prefix=${it}=`);
const flags = ["--cfg=wordladder_host_unicode", "-Clink-arg=--compress-relocations", ...renamed];
const env = { ...process.env, CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") };
const run = (program, args) => execFileSync(program, args, { cwd: root, env, stdio: "inherit" });
const dataset = (name) =>
  readFileSync(resolve(root, "datasets", name), "utf8").replaceAll("\r", "");
const lines = (text) => text.trim().split("\n");
const here = (path) => resolve(import.meta.dirname, path);

function compileRust(feature) {
  const what = ["--package", "wordladder-js", "--no-default-features", "--features", feature];
  const how = ["--locked", "--target", TARGET, "--profile", "wasm"];
  run("cargo", ["build", ...what, ...how]);
  return readFileSync(resolve(targetFolder, TARGET, "wasm", "wordladder_js.wasm"));
}

function compileTypeScript(...options) {
  const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  run(process.execPath, [tsc, "--project", import.meta.dirname, ...options]);
}

/** See `Packed` in src/code.ts. No code has a character that a string or a page would need escaped. */
function packed(bytes) {
  const printable = Array.from({ length: 92 }, (_, at) => String.fromCharCode(0x21 + at));
  const singles = printable.filter((character) => !'"\\<`$'.includes(character));
  const shortestFirst = ["", "}", "~"].flatMap((prefix) => singles.map((it) => prefix + it));
  const counts = new Array(256).fill(0);
  for (const byte of bytes) counts[byte]++;
  const commonestFirst = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
  const codes = counts.map((_, byte) => shortestFirst[commonestFirst.indexOf(byte)]);
  const text = Array.from(bytes, (byte) => codes[byte]).join("");
  return { size: bytes.length, codes: codes.join(" "), text };
}

/** Sorted words share their beginnings, and leaving those out halves the download. */
function english() {
  const words = lines(dataset("english.txt"));
  const parts = words.map((word, at) => {
    let shared = 0;
    while (shared < word.length && word[shared] === words[at - 1]?.[shared]) shared++;
    return String.fromCharCode("A".charCodeAt(0) + shared) + word.slice(shared);
  });
  return {
    words: parts.join(""),
    numbers: dataset("english.familiarity").replace(/\D/g, ""),
    hidden: lines(dataset("coarse.txt") + dataset("excluded.txt")),
    notice: dataset("english.copyright"),
  };
}

/** Writes a module of these exports, for `import` and for `require`. */
function generate(name, values) {
  let [imported, required] = ["", "exports.__esModule = true;\n"];
  for (const [key, value] of Object.entries(values)) {
    const literal = JSON.stringify(value);
    imported += `export ${key === "default" ? key : `const ${key} =`} ${literal};\n`;
    required += `exports.${key} = ${literal};\n`;
  }
  writeFileSync(here(`dist/generated/${name}.js`), imported);
  writeFileSync(here(`dist/cjs/generated/${name}.js`), required);
}

/** Cloudflare's runtime compiles only the WebAssembly that a module imports. */
function buildForWorkerd(modules) {
  for (const name of readdirSync(here("dist")).filter((it) => it.endsWith(".js"))) {
    cpSync(here(`dist/${name}`), here(`dist/workerd/${name}`));
  }
  const write = (name, data) => writeFileSync(here(`dist/workerd/generated/${name}`), data);
  write("english.js", 'export * from "../../generated/english.js";\n');
  for (const [name, bytes] of Object.entries(modules)) {
    write(`${name}.wasm`, bytes);
    write(`${name}.js`, `export { default } from "./${name}.wasm";\n`);
  }
}

rmSync(here("dist"), { recursive: true, force: true });
for (const form of [".", "cjs", "workerd"])
  mkdirSync(here(`dist/${form}/generated`), { recursive: true });
const modules = {
  engine: compileRust("engine"),
  tools: compileRust("tools"),
};
for (const [name, bytes] of Object.entries(modules)) generate(name, { default: packed(bytes) });
generate("english", english());
compileTypeScript();
compileTypeScript(
  ...["--module", "commonjs", "--moduleResolution", "bundler", "--verbatimModuleSyntax", "false"],
  ...["--outDir", here("dist/cjs")],
);
writeFileSync(here("dist/cjs/package.json"), '{ "type": "commonjs", "sideEffects": false }\n');
buildForWorkerd(modules);
copyFileSync(resolve(root, "LICENSE"), here("LICENSE"));
copyFileSync(resolve(root, "datasets/english.copyright"), here("dist/english.copyright"));
