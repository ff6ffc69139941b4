"""Bugs of the kinds that public solutions have. Each is a name, an input that proves it wrong, and
one or more edits to a right solution, as an old text and a new one.

A fixed array of C is written as an `assert`, since overflowing one is a crash under the sanitizer.
"""

from proofs import (
    along,
    case,
    first_words,
    forks,
    lines,
    long_path,
    neighbours,
    path,
    sets,
    two_levels,
)

PLAIN = along("hit hot dot dog cog", ["lot", "log"])
NONE = case("aa", "zz", "ab bb ba zz")
LURE = along("aaaa xaaa xbaa xbba xbbb bbbb", ["baaa", "bbaa"])
DETOUR = along("aa xa xb bb")
SQUARE = along("aa ab bb", ["ba"])
SEEN = "if other in words and other not in seen:"
NEAR = "for other in near:"

ONE_END = [
    ("no z", along("aa az bz"), '"\n\n\nclass', '"[:-1]\n\n\nclass'),
    ("no a", along("bb ba ca"), '"abc', '"bc'),
    ("a letter left out of the alphabet", along("aa aq bq"), "pqr", "pr"),
    ("skips the last position", along("aa ab"), "range(len(word))", "range(len(word) - 1)"),
    ("skips the first position", along("aa ba"), "range(len(word))", "range(1, len(word))"),
    ("counts steps", PLAIN, "[begin]), 1", "[begin]), 0"),
    ("lets the end be unlisted", case("aa", "ab", "zz"), "set(listed)", "{*listed, end}"),
    (
        "needs the begin listed",
        PLAIN,
        "        if end not",
        "        words.remove(begin)\n        if end not",
    ),
    (
        "counts a listed begin twice",
        case("aa", "ab", "aa ab"),
        "[begin]), 1",
        "[begin]), 1 + (begin in words)",
    ),
    ("answers the last level", NONE, "+= 1\n        return 0", "+= 1\n        return length"),
    ("answers -1 for none", NONE, "+= 1\n        return 0", "+= 1\n        return -1"),
    ("counts each word as a level", PLAIN, "range(len(queue))", "range(1)"),
    ("takes the newest word", PLAIN, "popleft()", "pop()"),
    ("never marks a word", NONE, "seen.add(other)", "pass"),
    ("marks a word as it leaves the queue", along(forks(30)), "seen.add(other)", "seen.add(word)"),
    (
        "does not restore the letter",
        along("aa ab"),
        "queue.append(other)\n",
        "queue.append(other)\n                    word = other\n",
    ),
    (
        "replaces every like letter",
        along("aa ab"),
        "word[:at] + letter + word[at + 1 :]",
        "word.replace(word[at], letter)",
    ),
    (
        "replaces the first like letter",
        along("aa ab"),
        "word[:at] + letter + word[at + 1 :]",
        "word.replace(word[at], letter, 1)",
    ),
    (
        "stops at a position's first word",
        along("aa ac bc", ["ab"]),
        "queue.append(other)",
        "queue.append(other)\n                            break",
    ),
    ("tries only the end's letters", DETOUR, "in LETTERS:", "in end:"),
    (
        "leaves a matching position alone",
        along("aaa aax bax bbx bba"),
        "in LETTERS:",
        "in LETTERS * (word[at] != end[at]):",
    ),
    (
        "refuses a list of one word",
        along("aa ab"),
        "if end not in words",
        "if len(words) < 2 or end not in words",
    ),
    (
        "refuses words of one letter",
        along("a c"),
        "if end not in words",
        "if len(end) < 2 or end not in words",
    ),
    (
        "stops at as many levels as words",
        along("aa ab bb"),
        "while queue:",
        "while queue and length <= len(words):",
    ),
    ("keeps the length in a byte", along(path(300)), "return length", "return length % 256"),
    (
        "keeps its marks between calls",
        PLAIN + PLAIN,
        "LETTERS =",
        "SEEN = set()\nLETTERS =",
        "(listed), set()",
        "(listed), SEEN",
    ),
    (
        "has a queue of 4,096 words",
        case("a" * 10, "a" * 8 + "zz", two_levels(4600)),
        "word = queue.popleft()",
        "word = queue.popleft()\n                assert len(queue) < 4096",
    ),
    (
        "has no room for the begin",
        along(long_path(5001)),
        "        queue, length",
        "        assert len({begin, *words}) <= 5000\n        queue, length",
    ),
    (
        "has no room for the string's end",
        along(["a" * 10, "a" * 9 + "b"]),
        "        queue, length",
        "        assert len(begin) < 10\n        queue, length",
    ),
    (
        "packs a word into 32 bits",
        along("aaaaaaaa aaaaaaab baaaaaab"),
        SEEN,
        "if other in words and other[-7:] not in seen:",
        "seen.add(other)",
        "seen.add(other[-7:])",
    ),
    (
        "packs a word into 8 bytes",
        along("aaaaaaaaa baaaaaaaa baaaaaaab"),
        SEEN,
        "if other in words and other[:8] not in seen:",
        "seen.add(other)",
        "seen.add(other[:8])",
    ),
    ("looks words up in the list", along(long_path(5000)), "set(listed)", "listed"),
    (
        "removes from the list as it walks it",
        case("aa", "bc", "ab ac bc"),
        "for at in range(len(word)):",
        "for near in [{word[:i] + c + word[i + 1 :] for i in range(len(word)) for c in LETTERS}]:",
        "for letter in LETTERS:",
        "for other in listed:",
        "other = word[:at] + letter + word[at + 1 :]",
        "pass",
        SEEN,
        "if other in near and other != word:",
        "seen.add(other)",
        "listed.remove(other)",
    ),
]

TWO_ENDS = [
    (
        "meets only at an unseen word",
        along("aa ab bb"),
        "if other in far:",
        "if other in far and other in unseen:",
    ),
    ("forgets the meeting step", PLAIN, "return length + 1", "return length"),
    ("does not check the end", case("aa", "ab", "zz"), "if end not in unseen:", "if not unseen:"),
    ("misses adjacent ends", along("aa ab"), "if other in far:", "if other in far and length > 1:"),
    ("goes on while either side has words", NONE, "while near and far:", "while near or far:"),
    (
        "counts a level only without a swap",
        PLAIN,
        "near, far = far, near",
        "near, far, length = far, near, length - 1",
    ),
    (
        "takes turns word by word",
        along("aaa aab bab bbb", ["xaa", "xba", "xbb"]),
        "        while near and far:",
        """        queues, lengths, side = [[begin], [end]], [{begin: 1}, {end: 1}], 0
        while queues[side]:
            word = queues[side].pop(0)
            for at in range(len(word)):
                for other in (word[:at] + it + word[at + 1 :] for it in ascii_lowercase):
                    if other in lengths[1 - side]:
                        return lengths[side][word] + lengths[1 - side][other]
                    if other in unseen and other not in lengths[side]:
                        lengths[side][other] = lengths[side][word] + 1
                        queues[side].append(other)
            side = 1 - side
        while False:""",
    ),
]

A_STAR = [
    (
        "marks a word when it is pushed",
        LURE,
        "length < lengths.get(other, 10**9)",
        "other not in lengths",
    ),
    ("goes by the estimate alone", LURE, "(length + left, other)", "(left, other)"),
    (
        "triples the estimate",
        along("aaaaa xaaaa xaaba xabba xbbba bbbba", ["baaaa", "bbaaa", "bbaac", "bbabc", "bbbbc"]),
        "length + left,",
        "length + 3 * left,",
    ),
    ("takes 1,000 for infinity", along(path(1100)), "10**9", "1000"),
    ("drops a letter for its pattern", along("ab ac bc"), ' + "*"', ""),
    (
        "sorts its patterns",
        along("ab ac bc"),
        'word[:at] + "*" + word[at + 1 :]',
        "str(sorted(word[:at] + word[at + 1 :]))",
    ),
    (
        "keeps one word for each pattern",
        along("aa ab bb", ["ac"]),
        "alike[pattern].append(word)",
        "alike[pattern] = [word]",
    ),
    (
        "keeps 24 neighbours",
        case("aa", "zb", [*neighbours("aa")[:25], "zb"]),
        NEAR,
        "for other in sorted(near)[:24]:",
    ),
    (
        "has room for 200 neighbours",
        case("a" * 10, "b" + "a" * 9, neighbours("a" * 10)),
        NEAR,
        "assert len(near) <= 200\n            " + NEAR,
    ),
    (
        "compares every two words",
        along(long_path(5000)),
        "other for key in patterns(word) for other in alike[key] if other != word",
        "it for it in listed if sum(map(str.__ne__, it, word)) == 1",
    ),
]

ALL_LADDERS = [
    (
        "marks a word within its level",
        SQUARE,
        "found[other].append(word)",
        "found[other].append(word)\n                            unseen.remove(other)",
    ),
    (
        "stops at the first way to the end",
        SQUARE,
        "for word in level:",
        "for word in level:\n                if end in found:\n                    break",
    ),
    ("keeps one parent", SQUARE, "found[other].append(word)", "found[other] = [word]"),
    (
        "keeps two parents",
        along("aaa aab abb bbb", ["aba", "baa", "bab", "bba"]),
        "in parents[word]:",
        "in parents[word][:2]:",
    ),
    (
        "stops at a level of one word",
        along("aa ab bb"),
        "while level and end not in parents:",
        "while len(level) > (len(parents) > 0) and end not in parents:",
    ),
    (
        "queues a word once for each parent",
        along("aaa aba bba bbb", ["baa"]),
        "level = list(found)",
        "level = [it for it in found for _ in found[it]]",
    ),
    (
        "walks back without unmarking",
        along("aaa aab abb bbb", ["bab"]),
        "in parents[word]:",
        "in parents.pop(word, []):",
    ),
    ("does not reverse", along("aa ab"), "path[::-1]", "path[:]"),
    (
        "does not copy the path",
        along("aa ab"),
        "ladders.append(path[::-1])",
        "ladders.append(path)",
    ),
    ("does not pop at the begin", SQUARE, "path[::-1])", "path[::-1])\n                return"),
    (
        "leaves a listed begin unseen",
        case("aa", "bb", "aa ab bb"),
        "        unseen.discard(begin)\n",
        "",
    ),
    ("needs the begin listed", SQUARE, "discard(begin)", "remove(begin)"),
    ("lets the end be unlisted", case("aa", "ab", "zz"), "set(listed)", "{*listed, end}"),
    ("answers one empty ladder for none", NONE, "return ladders", "return ladders or [[]]"),
    ("has room for 1,000 ladders", along(forks(10)), "return ladders", "return ladders[:1000]"),
    (
        "has room for 100 levels",
        along(path(120)),
        "path.append(word)",
        "path.append(word)\n            assert len(path) <= 100",
    ),
    (
        "has room for 256 words a level",
        case(
            "aaaaa",
            "zzzzz",
            [
                *neighbours("aaaaa"),
                *("aaa" + it for it in first_words(370, 2) if "a" not in it),
                "zzzzz",
            ],
        ),
        "level = list(found)",
        "level = list(found)\n            assert len(level) <= 256",
    ),
    (
        "refuses words of one letter",
        along("a c"),
        "return ladders",
        "return ladders * (len(end) > 1)",
    ),
    (
        "walks every dead end",
        along(["aaaaa", *(it[:4] + "z" for it in path(70))], forks(30)[1:]),
        "        walk(end)\n",
        """        children = defaultdict(list)
        for word in list(parents):
            for parent in parents[word]:
                children[parent].append(word)
        parents, begin, end = children, end, begin
        walk(end)
        ladders = [ladder[::-1] for ladder in ladders]
""",
    ),
]

DIRECT, ROUND = ("an at it", "an it"), ("an on of if it", "an it")
STEP = "sum(a != b for a, b in zip(one, other)) == 1"
UVA_429 = [
    ("keeps the last set's words", sets(DIRECT, ROUND), "words = listed", "words += listed"),
    (
        "keeps the last set's answers",
        sets(DIRECT, ROUND),
        "{steps(near, begin, end)}",
        "{cache.setdefault((begin, end), steps(near, begin, end))}",
    ),
    ("leaves out the blank line", sets(DIRECT, ROUND), '"\\n".join(answers)', '"".join(answers)'),
    ("reads one set", sets(DIRECT, ROUND), "[1:]:", "[1:2]:"),
    ("reads one pair", sets((*DIRECT, "it an")), "splitlines())", "splitlines()[:1])"),
    ("ignores the lengths", sets(("an on of if it x", "an it")), "len(one) == len(other) and ", ""),
    ("takes two changes for a step", sets(DIRECT), "== 1\n", "in (1, 2)\n"),
    (
        "compares sets of letters",
        sets(("ab ac bc", "ab bc")),
        STEP,
        f"(len(set(one) - set(other)) == 1 or {STEP})",
    ),
    (
        "links each word only to later ones",
        sets(("it at an", "an it")),
        "in words if",
        "in words[words.index(word) :] if",
    ),
    (
        "has room for 30 neighbours",
        sets((["aa", *neighbours("aa")], "aa ab")),
        "    lines = []",
        "    assert all(len(it) <= 30 for it in near.values())\n    lines = []",
    ),
    (
        "has room for 199 words",
        sets((first_words(200, 2), "aa ab")),
        "    lines = []",
        "    assert len(words) < 200\n    lines = []",
    ),
    (
        "has no room for the string's end",
        sets((["a" * 10, "a", "b"], "a b")),
        "    lines = []",
        "    assert all(len(it) < 10 for it in words)\n    lines = []",
    ),
    (
        "takes a line of one letter for the star",
        sets(("a b", "a b")),
        "words = listed.split()",
        "words = [it for it in listed.split() if len(it) > 1]",
    ),
    (
        "takes 100 for infinity",
        sets((path(150), f"{path(150)[0]} {path(150)[-1]}")),
        "return known[end]",
        "return min(known[end], 100)",
    ),
]

UVA_10150 = [
    (
        "leaves out the blank line",
        lines("an at it", "", "an it", "it an"),
        '"\\n\\n".join',
        '"\\n".join',
    ),
    ("leaves out the full stop", lines("an it", "", "an it"), "No solution.", "No solution"),
    (
        "prints the ladder backwards",
        lines("an at it", "", "an it"),
        "join(ladder)",
        "join(ladder[::-1])",
    ),
    (
        "keeps its marks between pairs",
        lines("an at it", "", "an it", "it an"),
        "onward = {end: None}",
        "onward[end] = None",
    ),
    (
        "takes the newest word",
        lines("aa ab bb ba ca cc bc cd ad", "", "bb aa", "cd aa", "bc aa", "ca bb"),
        "popleft()",
        "pop()",
    ),
    (
        "needs ends of one length",
        lines("an ant", "", "an ant"),
        "    onward = {end: None}",
        "    assert len(begin) == len(end)\n    onward = {end: None}",
    ),
    (
        "has room for 25,000 words",
        lines(first_words(25_143, 4), "", "aaaa aaab"),
        "for begin, end",
        "assert len(words) <= 25_000\nfor begin, end",
    ),
    (
        "reads 15 letters",
        lines(["a" * 16, "a" * 15 + "b"], "", f"{'a' * 16} {'a' * 15}b"),
        "range(len(word))",
        "range(min(len(word), 15))",
    ),
]

PRIME_PATH = [
    ("lets the first digit be 0", "1\n2593 6299\n", "number >= 1000", "number >= 2"),
    ("takes a prime's square for a prime", "1\n1031 8681\n", "isqrt(number) + 1", "isqrt(number)"),
    ("never tries 9", "1\n1033 1039\n", "range(10)", "range(9)"),
    ("never tries 0", "1\n1433 1033\n", "range(10)", "range(1, 10)"),
    (
        "keeps its marks between pairs",
        "2\n1033 8179\n1373 8017\n",
        "    steps = {begin: 0}",
        "    steps[begin] = 0",
    ),
    (
        "takes 0 steps for none",
        "1\n1033 1033\n",
        'steps.get(end, "Impossible")',
        'steps.get(end) or "Impossible"',
    ),
]

ORDKEDJOR = [
    ("has no é", lines("idén idan", "#", "idén idan"), 'öé"', 'ö"'),
    ("has no å", lines("blås blas", "#", "blås blas"), "zåä", "zä"),
    (
        "takes the last word by its letters for the farthest",
        lines("aaaa aaab baab", "#", "baab"),
        "queue[-1]",
        "max(queue)",
    ),
]

# A right solution, its judge, and its bugs.
SOLUTIONS = [
    ("one_end", "leetcode-127", ONE_END),
    ("two_ends", "leetcode-127", TWO_ENDS),
    ("a_star", "leetcode-127", A_STAR),
    ("all_ladders", "leetcode-126", ALL_LADDERS),
    ("uva_429", "uva-429", UVA_429),
    ("uva_10150", "uva-10150", UVA_10150),
    ("prime_path", "spoj-ppath", PRIME_PATH),
    ("ordkedjor", "kth-ordkedjor", ORDKEDJOR),
]
