def cost(piles: list[int], k: int) -> int:
    """The least cost of merging the row into one pile, `k` at a time, or -1."""
    n = len(piles)
    if n == 0:
        return 0
    # c[l][r] is the least cost of merging piles `l` to `r` until fewer
    # than `k` are left.
    c = [[0] * n for _ in range(n)]
    for l in reversed(range(n)):
        total = piles[l]
        for r in range(l + 1, n):
            total += piles[r]
            best = min(c[l][j] + c[j + 1][r] for j in range(l, r, k - 1))
            becomes_one = (r - l) % (k - 1) == 0
            c[l][r] = best + total if becomes_one else best
    return c[0][n - 1] if (n - 1) % (k - 1) == 0 else -1


class Solution:
    def mergeStones(self, stones: list[int], k: int) -> int:
        return cost(stones, k)
