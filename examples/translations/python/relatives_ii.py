import sys


def margin(piles: list[int]) -> int:
    """Alice's stones minus Bob's in Stone Game II under perfect play."""
    n = len(piles)
    # f[l][m] is the mover's margin when the row starts at `l` and up to
    # 2m piles may be taken.
    f = [[0] * (n + 2) for _ in range(n + 1)]
    for l in reversed(range(n)):
        for m in range(1, max(l, 1) + 1):
            taken, best = 0, -sys.maxsize
            for k in range(1, min(n - l, 2 * m) + 1):
                taken += piles[l + k - 1]
                best = max(best, taken - f[l + k][max(m, k)])
            f[l][m] = best
    return f[0][1]


class Solution:
    def stoneGameII(self, piles: list[int]) -> int:
        return (sum(piles) + margin(piles)) // 2
