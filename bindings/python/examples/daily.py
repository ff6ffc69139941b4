"""A daily word-ladder game. Type a word to move, or ? for a hint: python daily.py [DAY]"""

import sys
from datetime import date

from wordladder import Dictionary

words = Dictionary.english(normalize=True)
year = words.puzzles(366, letters=4, length=5, min_number=4, no_repeats=True, seed=1)
day = int(sys.argv[1]) if sys.argv[1:] else date.today().timetuple().tm_yday
begin, end, par = year[(day - 1) % len(year)]
today = words.distances(end, avoid=[word for word in words if words.number(word) == 0])

print(f"From {begin} to {end}, in {par} words.")
played = [begin]
for move in map(str.strip, sys.stdin):
    if move == "?":
        print("Try", max(today.hints(played[-1]), key=lambda word: words.number(word) or 0))
        continue
    review = today.review([*played, move])
    if not review.valid:
        print(review.fault)
        continue
    played.append(move)
    if review.finished:
        print(f"Done in {review.length} words; par is {review.par}.")
        break
    print(f"Steps left: {review.steps_left}")
