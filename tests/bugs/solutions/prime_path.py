import sys
from functools import cache
from math import isqrt


@cache
def is_prime(number):
    return number >= 1000 and all(number % it for it in range(2, isqrt(number) + 1))


@cache
def near(number):
    places = (1, 10, 100, 1000)
    others = (number + (digit - number // it % 10) * it for it in places for digit in range(10))
    return [other for other in others if is_prime(other)]


steps = {}
for line in sys.stdin.read().splitlines()[1:]:
    begin, end = map(int, line.split())
    steps = {begin: 0}
    queue = [begin]
    for number in queue:
        for other in near(number):
            if other not in steps:
                steps[other] = steps[number] + 1
                queue.append(other)
    print(steps.get(end, "Impossible"))
