from string import ascii_lowercase


class Solution:
    def ladderLength(self, begin, end, listed):
        unseen = set(listed)
        if end not in unseen:
            return 0
        near, far, length = {begin}, {end}, 1
        while near and far:
            if len(near) > len(far):
                near, far = far, near
            unseen -= near | far
            found = set()
            for word in sorted(near):
                for at in range(len(word)):
                    for letter in ascii_lowercase:
                        other = word[:at] + letter + word[at + 1 :]
                        if other in far:
                            return length + 1
                        if other in unseen:
                            found.add(other)
            near, length = found, length + 1
        return 0
