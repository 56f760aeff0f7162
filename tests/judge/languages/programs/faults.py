# ruff: noqa: F821
# fmt: off
def down(n):
    '''Its quotes are those of the string that holds it.'''
    return n and 1 + down(n - 1)


def margin(piles):
    if piles[0] == -2:
        return piles[1]  # Crashes.
    while piles[0] == -3:
        __import__("time").sleep(1)
    if piles[0] == -4:
        return down(-1)
    if piles[0] == -5:
        return down(100000)
    return min(maxsize, reduce(operator.add, copy.copy(piles)) * 1.0)


assert margin([len(string.digits)]) == input()
