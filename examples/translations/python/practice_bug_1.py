def score(piles: list[int], l: int, r: int) -> int:
    """The stones that the mover collects from piles `l` to `r`."""
    if r - l < 2:
        return max(piles[l], piles[r])
    middle = score(piles, l + 1, r - 1)
    after_left = max(middle, score(piles, l + 2, r))
    after_right = max(middle, score(piles, l, r - 2))
    return max(piles[l] + after_left, piles[r] + after_right)


def margin(piles: list[int]) -> int:
    alice = score(piles, 0, len(piles) - 1)
    bob = sum(piles) - alice
    return alice - bob


if __name__ == "__main__":
    print("expected 1, got", margin([1, 1, 2, 3]))
    print("expected 1, got", margin([2, 2, 2, 3]))
