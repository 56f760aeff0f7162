def margin(piles: list[int]) -> int:
    """Alice's score minus Bob's in Stone Game VIII under perfect play."""
    n = len(piles)
    if n < 2:
        return 0
    prefix = sum(piles)
    best = prefix
    for i in reversed(range(1, n - 1)):
        prefix -= piles[i + 1]
        # `prefix` is now P[i], and `best` is still g(i + 1).
        end_here = prefix - best
        best = max(best, end_here)
    return best


class Solution:
    def stoneGameVIII(self, stones: list[int]) -> int:
        return margin(stones)
