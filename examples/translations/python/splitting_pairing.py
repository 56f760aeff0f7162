def pairs(piles: list[int]) -> int:
    """The most pairs of equal piles that arcs can join without crossing."""
    n = len(piles)
    # m[l][r] is the most pairs among piles `l` to `r`. A cell with
    # l > r is an empty interval, and stays 0.
    m = [[0] * n for _ in range(n + 1)]
    for l in reversed(range(n)):
        for r in range(l + 1, n):
            best = m[l + 1][r]
            for k in range(l + 1, r + 1):
                if piles[k] == piles[l]:
                    inside = m[l + 1][k - 1]
                    rest = m[k + 1][r]
                    best = max(best, 1 + inside + rest)
            m[l][r] = best
    return m[0][n - 1] if piles else 0


if __name__ == "__main__":
    print("pairs:", pairs([3, 7, 3, 3, 7]))
    print("pairs:", pairs([3, 7, 3, 7]))
