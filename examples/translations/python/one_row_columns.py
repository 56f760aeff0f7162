def margin(piles: list[int]) -> int:
    n = len(piles)
    dp = [0] * n
    for r in range(n):
        dp[r] = piles[r]
        for l in reversed(range(r)):
            take_left = piles[l] - dp[l + 1]
            take_right = piles[r] - dp[l]
            dp[l] = max(take_left, take_right)
    return dp[0] if dp else 0


if __name__ == "__main__":
    print("margin", margin([3, 7, 2, 3]))
