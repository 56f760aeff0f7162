from math import isqrt


def alice_wins(n: int) -> bool:
    """Whether Alice wins Stone Game IV on a heap of `n` stones."""
    # won[heap] says whether the mover wins with that many stones left.
    won = [False] * (n + 1)
    for heap in range(1, n + 1):
        for k in range(1, isqrt(heap) + 1):
            if not won[heap - k * k]:
                won[heap] = True
                break
    return won[n]


class Solution:
    def winnerSquareGame(self, n: int) -> bool:
        return alice_wins(n)
