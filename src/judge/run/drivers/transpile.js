// Turns solution.ts into solution.js. Only bad syntax is refused: types would have to be checked
// against the site's own declarations.

const { spawnSync } = require("child_process");
const { existsSync, writeFileSync } = require("fs");

const compilerOptions = {
  target: "es2022",
  module: "esnext",
  inlineSourceMap: true,
  strict: false,
  noLib: true,
  noResolve: true,
  types: [],
};
writeFileSync("tsconfig.json", JSON.stringify({ compilerOptions, files: ["solution.ts"] }));

const { error, stdout, stderr } = spawnSync("tsc", ["--pretty", "false"], { encoding: "utf8" });
if (error) {
  console.error(error.code === "ENOENT" ? "tsc is not installed" : error.message);
  process.exit(1);
}
const badSyntax = stdout.split("\n").filter((line) => /^solution\.ts.* error TS1\d{3}:/.test(line));
if (badSyntax.length > 0 || !existsSync("solution.js")) {
  console.error(badSyntax.join("\n") || stdout + stderr);
  process.exit(1);
}
