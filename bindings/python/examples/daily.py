"""Plays one day of a schedule, with ? for a hint: python daily.py days.json 2027-01-04"""

import json
import sys
from pathlib import Path

from wordladder import Dictionary, Game

file, date = sys.argv[1:]
day = {day["date"]: day for day in json.loads(Path(file).read_bytes())["days"]}[date]
game = Game(Dictionary.english(normalize=True), day["begin"], day["end"])

print(f"From {game.begin} to {game.end}, in {game.par_moves} moves.")
for move in sys.stdin:
    if move.strip() == "?":
        print("Try", game.hint() or "another way")
    elif fault := game.play(move):
        print(fault)
    elif game.finished:
        print(f"Done in {game.moves} moves.")
        break
