import sys

from search import Words

answers = []
for case in sys.stdin.read().strip().split("\n\n")[1:]:
    listed, pairs = (part.split() for part in case.split("*"))
    words = Words(listed)
    rows = (f"{a} {b} {len(words.ladder(a, b)) - 1}\n" for a, b in zip(pairs[::2], pairs[1::2]))
    answers.append("".join(rows))
print("\n".join(answers), end="")
