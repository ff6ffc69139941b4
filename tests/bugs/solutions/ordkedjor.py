import sys

LETTERS = "abcdefghijklmnopqrstuvwxyzåäöé"

listed, questions = sys.stdin.read().split("#\n")
words = set(listed.split())
for question in questions.splitlines():
    begin, _, end = question.rpartition(" ")
    onward, queue = {end: end}, [end]
    for word in queue:
        for other in (word[:at] + it + word[at + 1 :] for at in range(4) for it in LETTERS):
            if other in words and other not in onward:
                onward[other] = word
                queue.append(other)
    chain = [begin or queue[-1]]
    while chain[-1] != end and chain[-1] in onward:
        chain.append(onward[chain[-1]])
    answer = f"{len(chain)} ord\n{' -> '.join(chain)}" if chain[-1] == end else "ingen lösning"
    print(f"{question}: {answer}")
