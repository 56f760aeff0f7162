def count(pile: int, marker: int) -> None:
    cache = [[marker] * 20 for _ in range(20)]
    calls = 0

    def f(l: int, r: int) -> int:
        nonlocal calls
        calls += 1
        if l == r:
            return pile
        # WRONG if a margin can equal the marker.
        if cache[l][r] == marker:
            cache[l][r] = max(pile - f(l + 1, r), pile - f(l, r - 1))
        return cache[l][r]

    margin = f(0, 19)
    print(f"piles of {pile}, marker {marker}: margin {margin}, {calls} calls")


if __name__ == "__main__":
    count(0, 99)
    count(0, 0)
    count(-1, 99)
    count(-1, -1)
