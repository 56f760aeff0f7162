from functools import cache


def cost(piles: list[int]) -> int:
    """The least total cost of merging the row into one pile."""

    @cache
    def c(l: int, r: int) -> int:
        """The least cost of merging piles `l` to `r` into one."""
        if l == r:
            return 0
        costs = []
        for k in range(l, r):
            costs.append(c(l, k) + c(k + 1, r))
        return sum(piles[l : r + 1]) + min(costs)

    return c(0, len(piles) - 1) if piles else 0


if __name__ == "__main__":
    print("cost", cost([3, 7, 2, 3]))
    print("cost", cost([3, 5, 2, 6]))
