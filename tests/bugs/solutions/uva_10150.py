import sys
from collections import deque
from string import ascii_lowercase

lines = sys.stdin.read().splitlines()
words, onward, answers = set(lines[: lines.index("")]), {}, []
for begin, end in map(str.split, lines[lines.index("") + 1 :]):
    onward = {end: None}
    queue = deque([end] if end in words else [])
    while queue and begin not in onward:
        word = queue.popleft()
        for at in range(len(word)):
            for letter in ascii_lowercase:
                other = word[:at] + letter + word[at + 1 :]
                if other in words and other not in onward:
                    onward[other] = word
                    queue.append(other)
    ladder = [begin] if begin in onward else []
    while ladder and ladder[-1] not in (end, None):
        ladder.append(onward[ladder[-1]])
    answers.append("\n".join(ladder) or "No solution.")
print("\n\n".join(answers))
