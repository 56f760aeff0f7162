import sys


def cost(n: int) -> int:
    """The least money that is sure to find a number from 1 to `n`."""
    # f[l][r] is the money needed when the number is from `l` to `r`.
    # One candidate, or none, costs nothing.
    f = [[0] * (n + 2) for _ in range(n + 2)]
    for l in reversed(range(1, n + 1)):
        for r in range(l + 1, n + 1):
            best = sys.maxsize
            for k in range(l, r + 1):
                dearer_side = max(f[l][k - 1], f[k + 1][r])
                best = min(best, k + dearer_side)
            f[l][r] = best
    return f[1][n]


class Solution:
    def getMoneyAmount(self, n: int) -> int:
        return cost(n)
