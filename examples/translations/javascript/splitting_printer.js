/**
 * The fewest strokes that print the word.
 * @param {string} word
 * @return {number}
 */
function strokes(word) {
  const n = word.length;
  // f[l][r] is the fewest strokes that print letters `l` to `r`.
  const f = Array.from({ length: n + 1 }, () => Array(n).fill(0));
  for (let l = n - 1; l >= 0; l--) {
    for (let r = l; r < n; r++) {
      let best = 1 + f[l + 1][r];
      for (let k = l + 1; k <= r; k++) {
        if (word[k] === word[l]) {
          // The stroke that prints `k` prints `l` too.
          best = Math.min(best, f[l + 1][k - 1] + f[k][r]);
        }
      }
      f[l][r] = best;
    }
  }
  return n === 0 ? 0 : f[0][n - 1];
}

/**
 * @param {string} s
 * @return {number}
 */
var strangePrinter = function (s) {
  return strokes(s);
};
