import sys

from search import Words

words = Words([str(n) for n in range(1000, 10_000) if all(n % factor for factor in range(2, 100))])
for line in sys.stdin.read().splitlines()[1:]:
    ladder = words.ladder(*line.split())
    print(len(ladder) - 1 if ladder else "Impossible")
