def score(piles: list[int]) -> int:
    """The most that Alice can score in Stone Game V. Piles are positive."""
    n = len(piles)
    # f[l][r] is the most that she can score from piles `l` to `r`.
    f = [[0] * n for _ in range(n)]
    # Python is too slow to try every cut, so keep two running bests. A part
    # that is kept is worth its sum plus its f. Among piles `l` to `r`,
    # best_left[l][r] is the most that a part which starts at `l` is worth,
    # and best_right[l][r] the most for a part which ends at `r`.
    best_left = [[0] * n for _ in range(n)]
    best_right = [[0] * n for _ in range(n)]
    for l in reversed(range(n)):
        best_left[l][l] = best_right[l][l] = piles[l]
        k, left, total = l, piles[l], piles[l]
        for r in range(l + 1, n):
            total += piles[r]
            # Move on to the first cut whose left part is not the lighter.
            while left < total - left:
                k += 1
                left += piles[k]
            # Earlier cuts keep the left part, and the others the right.
            keep_left = best_left[l][k - 1] if k > l else 0
            keep_right = best_right[k + 1][r] if k < r else 0
            if left == total - left:
                keep_left = best_left[l][k]
            f[l][r] = max(keep_left, keep_right)
            best_left[l][r] = max(best_left[l][r - 1], total + f[l][r])
            best_right[l][r] = max(best_right[l + 1][r], total + f[l][r])
    return f[0][n - 1] if piles else 0


class Solution:
    def stoneGameV(self, stoneValue: list[int]) -> int:
        return score(stoneValue)
