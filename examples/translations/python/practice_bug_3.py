def margin(piles: list[int]) -> int:
    sums = [0, 0]
    for i in range(len(piles)):
        sums[i % 2] += piles[i]
    return abs(sums[0] - sums[1])


if __name__ == "__main__":
    print("expected 3, got", margin([2, 1, 2, 4]))
    print("expected 5, got", margin([3, 7, 2, 3]))
