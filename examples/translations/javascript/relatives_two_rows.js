/**
 * Alice's stones minus Bob's on the rows `a` and `b`, under perfect play.
 * @param {number[]} a
 * @param {number[]} b
 * @return {number}
 */
function margin(a, b) {
  // t[i][j] is the mover's margin once `i` piles have gone from `a`, and
  // `j` from `b`.
  const t = Array.from({ length: a.length + 1 }, () => Array(b.length + 1));
  for (let i = a.length; i >= 0; i--) {
    for (let j = b.length; j >= 0; j--) {
      const isTheEnd = i === a.length && j === b.length;
      let best = isTheEnd ? 0 : -Infinity;
      if (i < a.length) {
        best = Math.max(best, a[i] - t[i + 1][j]);
      }
      if (j < b.length) {
        best = Math.max(best, b[j] - t[i][j + 1]);
      }
      t[i][j] = best;
    }
  }
  return t[0][0];
}

console.log("margin", margin([5, 9], [4, 2, 1]));
