def cost(piles: list[int]) -> int:
    """The least total cost of merging the row into one pile."""
    n = len(piles)
    # c[l][r] is the least cost of merging piles `l` to `r` into one.
    c = [[0] * n for _ in range(n)]
    for l in reversed(range(n)):
        total = piles[l]
        for r in range(l + 1, n):
            total += piles[r]
            best = min(c[l][k] + c[k + 1][r] for k in range(l, r))
            c[l][r] = total + best
    return c[0][n - 1] if piles else 0


if __name__ == "__main__":
    print("cost", cost([3, 7, 2, 3]))
    print("cost", cost([3, 5, 2, 6]))
