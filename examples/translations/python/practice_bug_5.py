def margin(piles: list[int]) -> int:
    n = len(piles)
    # lead[l][r] is Alice's stones minus Bob's, out of piles `l` to `r`.
    lead = [[0] * n for _ in range(n)]
    for l in reversed(range(n)):
        for r in range(l, n):
            after_left = lead[l + 1][r] if l < r else 0
            after_right = lead[l][r - 1] if l < r else 0
            alices_turn = (r - l + 1) % 2 == 0
            if alices_turn:
                lead[l][r] = max(after_left + piles[l], after_right + piles[r])
            else:
                lead[l][r] = min(after_left - piles[l], after_right - piles[r])
    return lead[0][n - 1]


if __name__ == "__main__":
    print("expected 5, got", margin([3, 7, 2, 3]))
    print("expected -1, got", margin([1, 3, 1]))
