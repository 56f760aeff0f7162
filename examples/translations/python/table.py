def fill(piles: list[int]) -> list[list[int]]:
    """`f[l][r]` is the mover's margin when piles `l` to `r` remain."""
    n = len(piles)
    f = [[0] * n for _ in range(n)]
    for l in reversed(range(n)):
        f[l][l] = piles[l]
        for r in range(l + 1, n):
            take_left = piles[l] - f[l + 1][r]
            take_right = piles[r] - f[l][r - 1]
            f[l][r] = max(take_left, take_right)
    return f


def margin(piles: list[int]) -> int:
    """Alice's stones minus Bob's under perfect play."""
    return fill(piles)[0][-1] if piles else 0


if __name__ == "__main__":
    print("margin", margin([3, 7, 2, 3]))
