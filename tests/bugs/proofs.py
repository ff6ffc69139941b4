"""Inputs that prove a bug wrong. They are built here, and owe nothing to the judge's generators."""

import json
from itertools import islice, product
from string import ascii_lowercase as LETTERS


def case(begin, end, words):
    words = words.split() if isinstance(words, str) else list(words)
    return f"{json.dumps(begin)}\n{json.dumps(end)}\n{json.dumps(words)}\n"


def along(words, others=()):
    """From the first of the words, which is not listed, to the last."""
    words = words.split() if isinstance(words, str) else words
    return case(words[0], words[-1], [*words[1:], *others])


def lines(words, divider, *pairs):
    words = words.split() if isinstance(words, str) else words
    return "\n".join([*words, divider, *pairs, ""])


def sets(*data_sets):
    """UVa 429's input. Each set is its words and then its pairs."""
    return "\n".join([f"{len(data_sets)}\n", *(lines(w, "*", *pairs) for w, *pairs in data_sets)])


def path(count):
    """A ladder of five-letter words with no short cut: it goes to and fro along a diagonal."""
    diagonal = [LETTERS[(at + 1) // 2] + LETTERS[at // 2] for at in range(51)]
    words = []
    for at, row in enumerate(diagonal[::2]):
        for column in diagonal[:: 1 if at % 2 == 0 else -1]:
            words.append(row + column + "a")
        if at < 25:
            words.append(diagonal[2 * at + 1] + words[-1][2:])
    return words[:count]


def long_path(count):
    """Copies of `path` under prefixes that are two steps apart."""
    words, stretch = [], path(1300)
    for letter, following in zip(LETTERS, LETTERS[1:]):
        words += [letter * 2 + word for word in stretch]
        words.append(following + letter + stretch[-1])
        stretch = stretch[::-1]
    return words[:count]


def neighbours(word):
    changed = (word[:at] + it + word[at + 1 :] for at in range(len(word)) for it in LETTERS)
    return [other for other in changed if other != word]


def first_words(count, letters, alphabet=LETTERS):
    return ["".join(word) for word in islice(product(alphabet, repeat=letters), count)]


def forks(count):
    """From `aaaaa`, a row of forks, each of which doubles the ways."""
    halves, words = ["aa", "aa"], ["aaaaa"]
    for number in range(count):
        old, new = LETTERS[number // 2 : number // 2 + 2]
        for halves[number % 2] in (old + new, new + old, new + new):
            words.append("".join(halves) + "a")
    return words


def two_levels(count):
    """So many words two steps from `aaaaaaaaaa`, with the words on the way to them."""
    near = neighbours("a" * 10)
    far = sorted({other for word in near for other in neighbours(word) if other.count("a") == 8})
    return near + far[:count]
