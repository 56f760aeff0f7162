def cost(p: list[int]) -> int:
    """The least cost of cutting the polygon into triangles."""
    n = len(p)
    # f[l][r] is the least cost of the polygon with corners `l` to `r`.
    # Two corners are only an edge, and cost nothing.
    f = [[0] * n for _ in range(n)]
    for l in reversed(range(n)):
        for r in range(l + 2, n):
            f[l][r] = min(
                f[l][k] + f[k][r] + p[l] * p[k] * p[r] for k in range(l + 1, r)
            )
    return f[0][n - 1] if p else 0


class Solution:
    def minScoreTriangulation(self, values: list[int]) -> int:
        return cost(values)
