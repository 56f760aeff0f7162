/**
 * The least total cost of merging the row into one pile.
 * @param {number[]} piles
 * @return {number}
 */
function cost(piles) {
  const n = piles.length;
  // c[l][r] is the least cost of merging piles `l` to `r` into one.
  const c = Array.from({ length: n }, () => Array(n).fill(0));
  for (let l = n - 1; l >= 0; l--) {
    let sum = piles[l];
    for (let r = l + 1; r < n; r++) {
      sum += piles[r];
      let best = Infinity;
      for (let k = l; k < r; k++) {
        best = Math.min(best, c[l][k] + c[k + 1][r]);
      }
      c[l][r] = sum + best;
    }
  }
  return n === 0 ? 0 : c[0][n - 1];
}

console.log("cost", cost([3, 7, 2, 3]));
console.log("cost", cost([3, 5, 2, 6]));
