// Calls solution.js as a site does. The arguments are list or set, and the method's names.

(() => {
  const fs = require("fs");
  const vm = require("vm");
  const [kind, ...names] = process.argv.slice(2);
  const lines = fs.readFileSync(0, "utf8").split("\n");

  // LintCode's template exports its class, and some solutions export their function.
  Object.assign(globalThis, { require, module: { exports: {} } });
  const source = fs.readFileSync("solution.js", "utf8").replace(/^export (default )?/gm, "");
  vm.runInThisContext(source, { filename: "solution.js" });

  const find = (name) => vm.runInThisContext(`typeof ${name} === "function" ? ${name} : undefined`);
  const Solution = find("Solution");
  const method = names.find((name) => Solution?.prototype[name]);
  const solve = method
    ? (...given) => new Solution()[method](...given)
    : names.map(find).find(Boolean);

  fs.appendFileSync("answers", solve ? "ready\n" : "missing\n");
  for (let at = 0; solve && lines[at]; at += Number(lines[at]) + 3) {
    const [begin, end, ...words] = lines.slice(at + 1, at + Number(lines[at]) + 3);
    const answer = solve(begin, end, kind === "set" ? new Set(words) : words);
    fs.appendFileSync("answers", `${JSON.stringify(answer)}\n`);
  }
  process.exit();
})();
