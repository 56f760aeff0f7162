/**
 * The most pairs of equal piles that arcs can join without crossing.
 * @param {number[]} piles
 * @return {number}
 */
function pairs(piles) {
  const n = piles.length;
  // m[l][r] is the most pairs among piles `l` to `r`. A cell with
  // l > r is an empty interval, and stays 0.
  const m = Array.from({ length: n + 1 }, () => Array(n).fill(0));
  for (let l = n - 1; l >= 0; l--) {
    for (let r = l + 1; r < n; r++) {
      let best = m[l + 1][r];
      for (let k = l + 1; k <= r; k++) {
        if (piles[k] === piles[l]) {
          const inside = m[l + 1][k - 1];
          const rest = m[k + 1][r];
          best = Math.max(best, 1 + inside + rest);
        }
      }
      m[l][r] = best;
    }
  }
  return n === 0 ? 0 : m[0][n - 1];
}

console.log("pairs:", pairs([3, 7, 3, 3, 7]));
console.log("pairs:", pairs([3, 7, 3, 7]));
