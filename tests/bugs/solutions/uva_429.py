import sys


def is_step(one, other):
    return len(one) == len(other) and sum(a != b for a, b in zip(one, other)) == 1


def steps(near, begin, end):
    known, queue = {begin: 0}, [begin]
    for word in queue:
        for other in near[word]:
            if other not in known:
                known[other] = known[word] + 1
                queue.append(other)
    return known[end]


words, answers, cache = [], [], {}
for data_set in sys.stdin.read().split("\n\n")[1:]:
    listed, pairs = data_set.split("*")
    words = listed.split()
    near = {word: [other for other in words if is_step(word, other)] for word in words}
    lines = []
    for begin, end in map(str.split, pairs.strip().splitlines()):
        lines.append(f"{begin} {end} {steps(near, begin, end)}\n")
    answers.append("".join(lines))
print("\n".join(answers), end="")
