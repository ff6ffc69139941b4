import sys

from wordladder import Dictionary

words = Dictionary.read(sys.argv[1])
for begin, end in zip(sys.argv[2::2], sys.argv[3::2], strict=True):
    if ladder := words.familiar(words.solve(begin, end)):
        print(*ladder)
