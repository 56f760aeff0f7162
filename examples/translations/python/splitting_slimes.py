from operator import add


def cost(piles: list[int]) -> int:
    """The least total cost of merging the row into one pile."""
    n = len(piles)
    # c[l][r] is the least cost of merging piles `l` to `r` into one.
    c = [[0] * n for _ in range(n)]
    # column[r][l] is c[l][r] again, so that a column can be sliced too.
    column = [[0] * n for _ in range(n)]
    for l in reversed(range(n)):
        total = piles[l]
        for r in range(l + 1, n):
            total += piles[r]
            # c[l][k] + c[k + 1][r] for each k. A loop would be too slow.
            best = min(map(add, c[l][l:r], column[r][l + 1 : r + 1]))
            c[l][r] = column[r][l] = total + best
    return c[0][n - 1] if piles else 0


def read_row() -> list[int]:
    """Reads a count, then a line of that many piles."""
    input()
    return [int(word) for word in input().split()]


if __name__ == "__main__":
    print(cost(read_row()))
