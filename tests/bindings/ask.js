import { readFileSync } from "node:fs";

import { read } from "wordladder/read";

const [name, ...ends] = process.argv.slice(2);
const words = read(readFileSync(name), { name });
for (const note of words.notes) console.error(note);
for (let at = 0; at < ends.length; at += 2) {
  const ladder = words.familiar(words.solve(ends[at], ends[at + 1]));
  if (ladder) console.log(ladder.join(" "));
}
