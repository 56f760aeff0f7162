/**
 * The stones in piles `l` to `r`.
 * @param {number[]} piles
 * @param {number} l
 * @param {number} r
 * @return {number}
 */
function sum(piles, l, r) {
  let stones = 0;
  for (let i = l; i <= r; i++) {
    stones += piles[i];
  }
  return stones;
}

/**
 * The stones that the mover collects from piles `l` to `r`.
 * @param {number[]} piles
 * @param {number} l
 * @param {number} r
 * @return {number}
 */
function score(piles, l, r) {
  if (l === r) {
    return piles[l];
  }
  const total = sum(piles, l, r);
  // The pile taken, plus what the opponent does not get.
  const takeLeft = piles[l] + total - score(piles, l + 1, r);
  const takeRight = piles[r] + total - score(piles, l, r - 1);
  return Math.max(takeLeft, takeRight);
}

/**
 * @param {number[]} piles
 * @return {number}
 */
function margin(piles) {
  const alice = score(piles, 0, piles.length - 1);
  const bob = sum(piles, 0, piles.length - 1) - alice;
  return alice - bob;
}

console.log("expected 7, got", margin([7]));
console.log("expected 1, got", margin([1, 2]));
