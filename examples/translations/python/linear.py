from collections import deque


def push(stack: list[int], pile: int) -> None:
    """Adds `pile` to a stack with no peak, and fuses until it has none."""
    y = pile
    while len(stack) >= 2:
        x, m = stack[-2:]
        if m < max(x, y):
            break
        del stack[-2:]
        y += x - m
    stack.append(y)


def margin(piles: list[int]) -> int:
    """Alice's stones minus Bob's under perfect play."""
    stack: list[int] = []
    for pile in piles:
        push(stack, pile)

    # What is left is a valley, where the larger end is always a best move.
    valley = deque(stack)
    lead, sign = 0, 1
    while valley:
        left, right = valley[0], valley[-1]
        lead += sign * (valley.popleft() if left >= right else valley.pop())
        sign = -sign
    return lead


if __name__ == "__main__":
    print("margin", margin([6, 2, 5, 7, 8, 3, 4]))
    print("margin", margin([3, 7, 2, 3]))
    print("margin", margin(list(range(1, 1_000_001))))
