piles = [3, 7, 2, 3]
dp = [0] * 4
# WRONG: l must decrease.
for l in range(4):
    dp[l] = piles[l]
    for r in range(l + 1, 4):
        dp[r] = max(piles[l] - dp[r], piles[r] - dp[r - 1])
    print(f"after l = {l}: {dp}")
