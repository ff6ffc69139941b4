// A plain search to compare with, and seeded input for it.

/** A function that gives whole numbers below its argument. */
export function seeded(seed) {
  let state = seed + 1;
  return (below) => {
    state = (state * 48271) % 2147483647;
    return Math.floor(state / 7) % below;
  };
}

export function isStep(from, to, steps) {
  const [shorter, longer] = [[...from], [...to]].sort((a, b) => a.length - b.length);
  if (shorter.length === longer.length) {
    return shorter.filter((letter, at) => letter !== longer[at]).length === 1;
  }
  const withoutOne = longer.map((_, at) => longer.toSpliced(at, 1).join(""));
  return steps === "edit" && withoutOne.includes(shorter.join(""));
}

/** UTF-8 sorts by code point, as the engine does. JavaScript's own order does not. */
export const byCodePoint = (a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b));

export function shortestLadders(list, begin, end, steps, rules = {}) {
  const { require = "none", avoid = [], maxLength = Infinity } = rules;
  const needed = { none: [], end: [end], both: [begin, end] }[require];
  if (needed.some((word) => !list.includes(word))) return [];
  let unseen = [...new Set([...list, end])].filter((w) => w !== begin && !avoid.includes(w));
  let ladders = [[begin]];
  while (ladders.length > 0 && ladders[0].length <= maxLength) {
    const finished = ladders.filter((ladder) => ladder.at(-1) === end);
    if (finished.length > 0) return finished.sort((a, b) => byCodePoint(a.join(" "), b.join(" ")));
    ladders = ladders.flatMap((ladder) =>
      unseen.filter((word) => isStep(ladder.at(-1), word, steps)).map((word) => [...ladder, word]),
    );
    const reached = new Set(ladders.map((ladder) => ladder.at(-1)));
    unseen = unseen.filter((word) => !reached.has(word));
  }
  return [];
}

/** Every word of these many a's and b's. Its opposite corners have `letters` factorial ladders. */
export function hypercube(letters) {
  const spell = (bits) => bits.toString(2).padStart(letters, "0");
  const words = Array.from({ length: 2 ** letters }, (_, bits) => spell(bits));
  return words.map((word) => word.replaceAll("0", "a").replaceAll("1", "b"));
}
