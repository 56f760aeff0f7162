def both(p: list[int], l: int, r: int) -> tuple[int, int]:
    """Both scores: the mover's stones and the opponent's."""
    if l == r:
        return p[l], 0
    x, y = both(p, l + 1, r)
    take_left = (p[l] + y, x)
    x, y = both(p, l, r - 1)
    take_right = (p[r] + y, x)
    return take_left if take_left[0] >= take_right[0] else take_right


def alice(p: list[int], l: int, r: int, her_turn: bool) -> int:
    """Whose turn: Alice's stones, whoever is to move."""
    if l == r:
        return p[l] if her_turn else 0
    left = alice(p, l + 1, r, not her_turn)
    right = alice(p, l, r - 1, not her_turn)
    return max(p[l] + left, p[r] + right) if her_turn else min(left, right)


def two_moves(p: list[int], l: int, r: int) -> int:
    """Two moves at a time: the mover's stones."""
    # Of one pile or two, the mover gets only the larger.
    if r - l < 2:
        return max(p[l], p[r])
    middle = two_moves(p, l + 1, r - 1)
    take_left = p[l] + min(middle, two_moves(p, l + 2, r))
    take_right = p[r] + min(middle, two_moves(p, l, r - 2))
    return max(take_left, take_right)


def total_minus(p: list[int], l: int, r: int) -> int:
    """Total minus: the mover's stones."""
    if l == r:
        return p[l]
    total = sum(p[l : r + 1])
    return total - min(total_minus(p, l + 1, r), total_minus(p, l, r - 1))


def compare(p: list[int]) -> None:
    r = len(p) - 1
    mover, opponent = both(p, 0, r)
    print(f"both scores: {mover} and {opponent}")
    print(f"  whose turn:  {alice(p, 0, r, True)}")
    print(f"  two moves:   {two_moves(p, 0, r)}")
    print(f"  total minus: {total_minus(p, 0, r)}")


if __name__ == "__main__":
    compare([3, 7, 2, 3])
    compare([4, -6, -1, 9, 5])
