def margin(piles: list[int]) -> int:
    """Alice's stones minus Bob's under perfect play."""
    return f(piles, 0, len(piles) - 1) if piles else 0


def f(piles: list[int], l: int, r: int) -> int:
    """The mover's margin when piles `l` to `r` remain."""
    if l == r:
        return piles[l]
    take_left = piles[l] - f(piles, l + 1, r)
    take_right = piles[r] - f(piles, l, r - 1)
    return max(take_left, take_right)


if __name__ == "__main__":
    print("margin", margin([5, 3, 4, 5]))
    print("margin", margin([3, 7, 2, 3]))
    print("margin", margin([1, 3, 1]))
