def length(word: str) -> int:
    """The length of the longest palindrome that deleting letters can leave."""
    n = len(word)
    # f[l][r] is that length for letters `l` to `r`, and 0 if l > r.
    f = [[0] * n for _ in range(n)]
    for l in reversed(range(n)):
        f[l][l] = 1
        for r in range(l + 1, n):
            if word[l] == word[r]:
                f[l][r] = 2 + f[l + 1][r - 1]
            else:
                f[l][r] = max(f[l + 1][r], f[l][r - 1])
    return f[0][n - 1] if word else 0


class Solution:
    def longestPalindromeSubseq(self, s: str) -> int:
        return length(s)
