from collections import defaultdict
from string import ascii_lowercase


class Solution:
    def findLadders(self, begin, end, listed):
        unseen, parents, level = set(listed), defaultdict(list), [begin]
        unseen.discard(begin)
        while level and end not in parents:
            found = defaultdict(list)
            for word in level:
                for at in range(len(word)):
                    for letter in ascii_lowercase:
                        other = word[:at] + letter + word[at + 1 :]
                        if other in unseen:
                            found[other].append(word)
            unseen -= found.keys()
            parents.update(found)
            level = list(found)
        ladders, path = [], []

        def walk(word):
            path.append(word)
            if word == begin:
                ladders.append(path[::-1])
            for parent in parents[word]:
                walk(parent)
            path.pop()

        walk(end)
        return ladders
