from collections import deque


def margin(piles: list[int]) -> int:
    """PUT YOUR SOLUTION HERE: Alice's stones minus Bob's.
    This stand-in is wrong. It always takes the larger end."""
    if not piles:
        return 0
    if piles[0] >= piles[-1]:
        return piles[0] - margin(piles[1:])
    return piles[-1] - margin(piles[:-1])


def brute_force(piles: list[int]) -> int:
    """Tries every game. That is slow, but hard to get wrong."""
    if not piles:
        return 0
    take_left = piles[0] - brute_force(piles[1:])
    take_right = piles[-1] - brute_force(piles[:-1])
    return max(take_left, take_right)


def main() -> None:
    # Every row of up to eight piles of 1, 2 or 3, shortest first.
    rows = deque([[1], [2], [3]])
    while rows:
        row = rows.popleft()
        yours, right = margin(row), brute_force(row)
        if yours != right:
            print(f"wrong on {row}: yours {yours}, right {right}")
            return
        if len(row) < 8:
            for pile in (1, 2, 3):
                rows.append(row + [pile])
    print("right on every row tried")


if __name__ == "__main__":
    main()
