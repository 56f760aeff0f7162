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


def brute_force(piles: list[int]) -> int:
    """The least cost of merging, found by trying every merge at every step."""
    if len(piles) <= 1:
        return 0
    costs = []
    for i in range(len(piles) - 1):
        merged = piles[i] + piles[i + 1]
        after = piles[:i] + [merged] + piles[i + 2 :]
        costs.append(merged + brute_force(after))
    return min(costs)


def test_from(piles: list[int]) -> int:
    """Tests this row, and every way to grow it to six piles of 1 to 4.
    Returns the number of rows tested."""
    assert cost(piles) == brute_force(piles), f"on {piles}"
    tested = 1
    if len(piles) < 6:
        for pile in range(1, 5):
            tested += test_from(piles + [pile])
    return tested


if __name__ == "__main__":
    print(f"They agree on all {test_from([])} rows.")
