/**
 * The least total cost of merging the row into one pile.
 * @param {number[]} piles
 * @return {number}
 */
function cost(piles) {
  const cache = new Map();
  return piles.length === 0 ? 0 : c(piles, 0, piles.length - 1, cache);
}

/**
 * The least cost of merging piles `l` to `r` into one.
 * @param {number[]} piles
 * @param {number} l
 * @param {number} r
 * @param {Map<number, number>} cache
 * @return {number}
 */
function c(piles, l, r, cache) {
  if (l === r) {
    return 0;
  }
  const key = l * piles.length + r;
  const known = cache.get(key);
  if (known !== undefined) {
    return known;
  }
  let best = Infinity;
  for (let k = l; k < r; k++) {
    best = Math.min(best, c(piles, l, k, cache) + c(piles, k + 1, r, cache));
  }
  let sum = 0;
  for (let i = l; i <= r; i++) {
    sum += piles[i];
  }
  cache.set(key, sum + best);
  return sum + best;
}

console.log("cost", cost([3, 7, 2, 3]));
console.log("cost", cost([3, 5, 2, 6]));
