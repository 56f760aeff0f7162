/**
 * The stones that the mover collects from piles `l` to `r`.
 * @param {number[]} piles
 * @param {number} l
 * @param {number} r
 * @return {number}
 */
function score(piles, l, r) {
  if (r - l < 2) {
    return Math.max(piles[l], piles[r]);
  }
  const middle = score(piles, l + 1, r - 1);
  const afterLeft = Math.max(middle, score(piles, l + 2, r));
  const afterRight = Math.max(middle, score(piles, l, r - 2));
  return Math.max(piles[l] + afterLeft, piles[r] + afterRight);
}

/**
 * @param {number[]} piles
 * @return {number}
 */
function margin(piles) {
  let total = 0;
  for (const pile of piles) {
    total += pile;
  }
  const alice = score(piles, 0, piles.length - 1);
  const bob = total - alice;
  return alice - bob;
}

console.log("expected 1, got", margin([1, 1, 2, 3]));
console.log("expected 1, got", margin([2, 2, 2, 3]));
