/**
 * Alice's stones minus Bob's under perfect play.
 * @param {number[]} piles
 * @return {number}
 */
function margin(piles) {
  return piles.length === 0 ? 0 : f(piles, 0, piles.length - 1);
}

/**
 * The mover's margin when piles `l` to `r` remain.
 * @param {number[]} piles
 * @param {number} l
 * @param {number} r
 * @return {number}
 */
function f(piles, l, r) {
  if (l === r) {
    return piles[l];
  }
  const takeLeft = piles[l] - f(piles, l + 1, r);
  const takeRight = piles[r] - f(piles, l, r - 1);
  return Math.max(takeLeft, takeRight);
}

console.log("margin", margin([5, 3, 4, 5]));
console.log("margin", margin([3, 7, 2, 3]));
console.log("margin", margin([1, 3, 1]));
