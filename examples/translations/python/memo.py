from typing import Optional

Cache = list[list[Optional[int]]]


def margin(piles: list[int]) -> int:
    """Alice's stones minus Bob's under perfect play."""
    n = len(piles)
    cache: Cache = [[None] * n for _ in range(n)]
    return f(piles, 0, n - 1, cache) if piles else 0


def f(piles: list[int], l: int, r: int, cache: Cache) -> int:
    """The mover's margin when piles `l` to `r` remain."""
    if l == r:
        return piles[l]
    known = cache[l][r]
    if known is not None:
        return known
    take_left = piles[l] - f(piles, l + 1, r, cache)
    take_right = piles[r] - f(piles, l, r - 1, cache)
    best = max(take_left, take_right)
    cache[l][r] = best
    return best


if __name__ == "__main__":
    print("margin", margin([5, 3, 4, 5]))
    print("margin", margin([3, 7, 2, 3]))
    print("margin", margin([1, 3, 1]))
