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


def moves(piles: list[int]) -> list[int]:
    """A perfect game: the piles' indices in the order taken, Alice's first."""
    f = fill(piles)
    taken = []
    l, r = 0, len(piles) - 1
    while l <= r:
        if l == r or f[l][r] == piles[l] - f[l + 1][r]:
            taken.append(l)
            l += 1
        else:
            taken.append(r)
            r -= 1
    return taken


if __name__ == "__main__":
    piles = [3, 7, 2, 3]
    player = "Alice"
    for index in moves(piles):
        print(f"{player} takes pile {index}: {piles[index]} stones")
        player = "Bob" if player == "Alice" else "Alice"
