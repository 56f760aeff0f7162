piles = [5, 3, 4, 5]
f = [[0] * 4 for _ in range(4)]
for r in range(4):
    f[r][r] = piles[r]
    for l in reversed(range(r)):
        f[l][r] = max(piles[l] - f[l + 1][r], piles[r] - f[l][r - 1])
for l in range(4):
    print(f"l = {l}, r from {l}: {f[l][l:]}")
