def score(piles: list[int], l: int, r: int) -> int:
    """The stones that the mover collects from piles `l` to `r`."""
    if l == r:
        return piles[l]
    total = sum(piles[l : r + 1])
    # The pile taken, plus what the opponent does not get.
    take_left = piles[l] + total - score(piles, l + 1, r)
    take_right = piles[r] + total - score(piles, l, r - 1)
    return max(take_left, take_right)


def margin(piles: list[int]) -> int:
    alice = score(piles, 0, len(piles) - 1)
    bob = sum(piles) - alice
    return alice - bob


if __name__ == "__main__":
    print("expected 7, got", margin([7]))
    print("expected 1, got", margin([1, 2]))
