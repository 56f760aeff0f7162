def margin(a: list[int], b: list[int]) -> int:
    """Alice's stones minus Bob's on the rows `a` and `b`."""
    # t[i][j] is the mover's margin once `i` piles have gone from `a`, and
    # `j` from `b`.
    t = [[0] * (len(b) + 1) for _ in range(len(a) + 1)]
    for i in reversed(range(len(a) + 1)):
        for j in reversed(range(len(b) + 1)):
            results = []
            if i < len(a):
                results.append(a[i] - t[i + 1][j])
            if j < len(b):
                results.append(b[j] - t[i][j + 1])
            # At the end there is no move, and the state is worth 0.
            t[i][j] = max(results, default=0)
    return t[0][0]


if __name__ == "__main__":
    print("margin", margin([5, 9], [4, 2, 1]))
