def margin(piles: list[int]) -> int:
    """Alice's stones minus Bob's under perfect play."""
    n = len(piles)
    dp = [0] * n
    for l in reversed(range(n)):
        dp[l] = piles[l]
        for r in range(l + 1, n):
            # dp[r] is still f(l + 1, r); dp[r - 1] is already f(l, r - 1).
            take_left = piles[l] - dp[r]
            take_right = piles[r] - dp[r - 1]
            dp[r] = max(take_left, take_right)
    return dp[-1] if dp else 0


if __name__ == "__main__":
    print("margin", margin([5, 3, 4, 5]))
    print("margin", margin([3, 7, 2, 3]))
    print("margin", margin([1, 3, 1]))
