/**
 * `f[l][r]` is the mover's margin when piles `l` to `r` remain.
 * @param {number[]} piles
 * @return {number[][]}
 */
function fill(piles) {
  const n = piles.length;
  const f = Array.from({ length: n }, () => Array(n).fill(0));
  for (let l = n - 1; l >= 0; l--) {
    f[l][l] = piles[l];
    for (let r = l + 1; r < n; r++) {
      const takeLeft = piles[l] - f[l + 1][r];
      const takeRight = piles[r] - f[l][r - 1];
      f[l][r] = Math.max(takeLeft, takeRight);
    }
  }
  return f;
}

/**
 * Alice's stones minus Bob's under perfect play.
 * @param {number[]} piles
 * @return {number}
 */
function margin(piles) {
  return piles.length === 0 ? 0 : fill(piles)[0][piles.length - 1];
}

console.log("margin", margin([3, 7, 2, 3]));
