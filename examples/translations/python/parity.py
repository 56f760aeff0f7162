def even_minus_odd(piles: list[int]) -> int:
    """The stones in the even class, minus those in the odd class."""
    sums = [0, 0]
    for index, pile in enumerate(piles):
        sums[index % 2] += pile
    return sums[0] - sums[1]


def choose(even_minus_odd: int, l: int, r: int) -> int:
    """Alice's move on piles `l` to `r`: the end in the richer class."""
    richer = 0 if even_minus_odd > 0 else 1
    return l if l % 2 == richer else r


def play(piles: list[int], bobs_end: str) -> None:
    """Plays the strategy against a Bob who always takes the same end."""
    plan = even_minus_odd(piles)
    l, r = 0, len(piles) - 1
    scores = [0, 0]
    player = 0
    while l <= r:
        bobs_move = l if bobs_end == "left" else r
        index = choose(plan, l, r) if player == 0 else bobs_move
        scores[player] += piles[index]
        player = 1 - player
        if index == l:
            l += 1
        else:
            r -= 1
    print(f"Bob keeps {bobs_end}: Alice {scores[0]}, Bob {scores[1]}")


if __name__ == "__main__":
    play([4, 8, 3, 1, 9, 6], "left")
    play([4, 8, 3, 1, 9, 6], "right")
