from typing import Optional

Cache = list[Optional[int]]


def margin(piles: list[int]) -> int:
    """Alice's margin, when a move throws away the pile's neighbours."""
    cache: Cache = [None] * (1 << len(piles))
    return f(piles, 0, cache)


def f(piles: list[int], gone: int, cache: Cache) -> int:
    """The mover's margin once the piles in the set `gone` have gone."""
    n = len(piles)
    every_pile = (1 << n) - 1
    if gone == every_pile:
        return 0
    known = cache[gone]
    if known is not None:
        return known
    results = []
    for i in range(n):
        if (gone & (1 << i)) == 0:
            after = gone | (1 << i)
            if i > 0:
                after |= 1 << (i - 1)
            if i + 1 < n:
                after |= 1 << (i + 1)
            results.append(piles[i] - f(piles, after, cache))
    best = max(results)
    cache[gone] = best
    return best


if __name__ == "__main__":
    print("margin", margin([3, 7, 2, 3]))
