/**
 * Alice's stones minus Bob's under perfect play.
 * @param {number[]} piles
 * @return {number}
 */
function margin(piles) {
  const n = piles.length;
  const cache = Array.from({ length: n }, () => Array(n).fill(null));
  return n === 0 ? 0 : f(piles, 0, n - 1, cache);
}

/**
 * The mover's margin when piles `l` to `r` remain.
 * @param {number[]} piles
 * @param {number} l
 * @param {number} r
 * @param {(number | null)[][]} cache
 * @return {number}
 */
function f(piles, l, r, cache) {
  if (l === r) {
    return piles[l];
  }
  const known = cache[l][r];
  if (known !== null) {
    return known;
  }
  const takeLeft = piles[l] - f(piles, l + 1, r, cache);
  const takeRight = piles[r] - f(piles, l, r - 1, cache);
  const best = Math.max(takeLeft, takeRight);
  cache[l][r] = best;
  return best;
}

console.log("margin", margin([5, 3, 4, 5]));
console.log("margin", margin([3, 7, 2, 3]));
console.log("margin", margin([1, 3, 1]));
