/**
 * The length of the longest palindrome that deleting letters can leave.
 * @param {string} word
 * @return {number}
 */
function length(word) {
  const n = word.length;
  // f[l][r] is that length for letters `l` to `r`, and 0 if l > r.
  const f = Array.from({ length: n }, () => Array(n).fill(0));
  for (let l = n - 1; l >= 0; l--) {
    f[l][l] = 1;
    for (let r = l + 1; r < n; r++) {
      if (word[l] === word[r]) {
        f[l][r] = 2 + f[l + 1][r - 1];
      } else {
        f[l][r] = Math.max(f[l + 1][r], f[l][r - 1]);
      }
    }
  }
  return n === 0 ? 0 : f[0][n - 1];
}

/**
 * @param {string} s
 * @return {number}
 */
var longestPalindromeSubseq = function (s) {
  return length(s);
};
