import sys


def margin(piles: list[int]) -> int:
    """Alice's stones minus Bob's in Stone Game III under perfect play."""
    n = len(piles)
    # f[l] is the margin of the player to move when the row starts at `l`.
    f = [0] * (n + 1)
    for l in reversed(range(n)):
        taken, best = 0, -sys.maxsize
        for k in range(1, min(n - l, 3) + 1):
            taken += piles[l + k - 1]
            best = max(best, taken - f[l + k])
        f[l] = best
    return f[0]


class Solution:
    def stoneGameIII(self, stoneValue: list[int]) -> str:
        lead = margin(stoneValue)
        if lead == 0:
            return "Tie"
        return "Alice" if lead > 0 else "Bob"
