from collections import deque

LETTERS = "abcdefghijklmnopqrstuvwxyz"


class Solution:
    def ladderLength(self, begin, end, listed):
        words, seen = set(listed), set()
        if end not in words:
            return 0
        queue, length = deque([begin]), 1
        while queue:
            for _ in range(len(queue)):
                word = queue.popleft()
                if word == end:
                    return length
                for at in range(len(word)):
                    for letter in LETTERS:
                        other = word[:at] + letter + word[at + 1 :]
                        if other in words and other not in seen:
                            seen.add(other)
                            queue.append(other)
            length += 1
        return 0
