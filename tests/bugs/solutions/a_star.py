from collections import defaultdict
from heapq import heappop, heappush


def patterns(word):
    return [word[:at] + "*" + word[at + 1 :] for at in range(len(word))]


class Solution:
    def ladderLength(self, begin, end, listed):
        alike = defaultdict(list)
        for word in listed:
            for pattern in patterns(word):
                alike[pattern].append(word)
        lengths, queue = {begin: 1}, [(0, begin)]
        while queue:
            _, word = heappop(queue)
            if word == end:
                return lengths[word]
            near = [other for key in patterns(word) for other in alike[key] if other != word]
            for other in near:
                length = lengths[word] + 1
                if length < lengths.get(other, 10**9):
                    lengths[other] = length
                    left = sum(a != b for a, b in zip(other, end))
                    heappush(queue, (length + left, other))
        return 0
