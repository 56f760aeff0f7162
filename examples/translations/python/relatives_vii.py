def margin(piles: list[int]) -> int:
    """Alice's score minus Bob's in Stone Game VII under perfect play."""
    n = len(piles)
    # Removing the only pile scores nothing, so each f(l, l) is 0.
    dp = [0] * n
    for l in reversed(range(n)):
        total = piles[l]
        for r in range(l + 1, n):
            total += piles[r]
            take_left = (total - piles[l]) - dp[r]
            take_right = (total - piles[r]) - dp[r - 1]
            dp[r] = max(take_left, take_right)
    return dp[-1] if dp else 0


class Solution:
    def stoneGameVII(self, stones: list[int]) -> int:
        return margin(stones)
