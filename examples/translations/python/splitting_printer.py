def strokes(word: str) -> int:
    """The fewest strokes that print the word."""
    n = len(word)
    # f[l][r] is the fewest strokes that print letters `l` to `r`.
    f = [[0] * n for _ in range(n + 1)]
    for l in reversed(range(n)):
        for r in range(l, n):
            best = 1 + f[l + 1][r]
            for k in range(l + 1, r + 1):
                if word[k] == word[l]:
                    # The stroke that prints `k` prints `l` too.
                    best = min(best, f[l + 1][k - 1] + f[k][r])
            f[l][r] = best
    return f[0][n - 1] if word else 0


class Solution:
    def strangePrinter(self, s: str) -> int:
        return strokes(s)
