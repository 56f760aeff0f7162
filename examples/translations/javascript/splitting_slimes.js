const { readFileSync } = require("fs");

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

/**
 * Reads a count, then that many piles.
 * @return {number[]}
 */
function readRow() {
  const [n, ...piles] = readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
  return piles.slice(0, n);
}

console.log(cost(readRow()));
