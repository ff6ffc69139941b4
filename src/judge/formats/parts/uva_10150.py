import sys

from search import Words

lines = sys.stdin.read().splitlines()
words = Words(lines[: lines.index("")])
ladders = (words.ladder(*line.split()) for line in lines[lines.index("") + 1 :])
print("\n\n".join("\n".join(ladder) or "No solution." for ladder in ladders))
