import sys

from search import Words

listed, questions = sys.stdin.buffer.read().decode().split("#\n")
words = Words(listed.split())
for question in questions.splitlines():
    begin, _, end = question.rpartition(" ")
    ladder = words.ladder(begin or None, end)
    answer = f"{len(ladder)} ord\n{' -> '.join(ladder)}" if ladder else "ingen lösning"
    sys.stdout.buffer.write(f"{question}: {answer}\n".encode())
