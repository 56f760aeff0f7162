def coins(balloons: list[int]) -> int:
    """The most coins that bursting every balloon can earn."""
    n = len(balloons)
    # The balloons are p[1] to p[n], between two 1s that never burst.
    p = [1, *balloons, 1]
    # f[l][r] is the most that balloons `l` to `r` can earn, while
    # `l - 1` and `r + 1` are still there.
    f = [[0] * (n + 2) for _ in range(n + 2)]
    for l in reversed(range(1, n + 1)):
        for r in range(l, n + 1):
            neighbours = p[l - 1] * p[r + 1]
            f[l][r] = max(
                f[l][k - 1] + f[k + 1][r] + neighbours * p[k]
                for k in range(l, r + 1)
            )
    return f[1][n]


class Solution:
    def maxCoins(self, nums: list[int]) -> int:
        return coins(nums)
