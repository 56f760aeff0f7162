def ring(piles: list[int]) -> int:
    """Alice's stones minus Bob's on a ring, under perfect play."""
    n = len(piles)
    twice = piles * 2
    # The usual table, for the row written out twice.
    f = [[0] * (2 * n) for _ in range(2 * n)]
    for l in reversed(range(2 * n)):
        f[l][l] = twice[l]
        for r in range(l + 1, 2 * n):
            take_left = twice[l] - f[l + 1][r]
            take_right = twice[r] - f[l][r - 1]
            f[l][r] = max(take_left, take_right)
    return max((piles[i] - f[i + 1][i + n - 1] for i in range(n)), default=0)


if __name__ == "__main__":
    print("margin", ring([4, 1, 3, 1, 3]))
    pizza = [0, 0, 1, 0, 1, 0, 0, 1, 0, 2, 0, 0, 2, 0, 2]
    print("margin", ring(pizza))
