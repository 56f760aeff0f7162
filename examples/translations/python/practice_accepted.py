class Solution:
    def stoneGame(self, piles: list[int]) -> bool:
        n = len(piles)
        dp = piles.copy()
        for l in reversed(range(n)):
            for r in range(l + 1, n):
                dp[r] = max(piles[l] + dp[r], piles[r] + dp[r - 1])
        return dp[n - 1] > 0
