def moves(piles: list[int]) -> list[int]:
    """The game in which both players take the larger end, or the left of two
    equal ends: the piles' indices in the order taken, Alice's first."""
    taken = []
    l, r = 0, len(piles) - 1
    while l <= r:
        if piles[l] >= piles[r]:
            taken.append(l)
            l += 1
        else:
            taken.append(r)
            r -= 1
    return taken


if __name__ == "__main__":
    piles = [1, 1, 3, 2]
    names = ["Alice", "Bob"]
    scores = [0, 0]
    player = 0
    for index in moves(piles):
        print(f"{names[player]} takes {piles[index]}")
        scores[player] += piles[index]
        player = 1 - player
    print(f"Alice {scores[0]}, Bob {scores[1]}")
