/**
 * Alice's margin, when a move throws away the pile's neighbours.
 * @param {number[]} piles
 * @return {number}
 */
function margin(piles) {
  const cache = Array(1 << piles.length).fill(null);
  return f(piles, 0, cache);
}

/**
 * The mover's margin once the piles in the set `gone` have gone.
 * @param {number[]} piles
 * @param {number} gone
 * @param {(number | null)[]} cache
 * @return {number}
 */
function f(piles, gone, cache) {
  const n = piles.length;
  const everyPile = (1 << n) - 1;
  if (gone === everyPile) {
    return 0;
  }
  const known = cache[gone];
  if (known !== null) {
    return known;
  }
  let best = -Infinity;
  for (let i = 0; i < n; i++) {
    if ((gone & (1 << i)) === 0) {
      let after = gone | (1 << i);
      if (i > 0) {
        after |= 1 << (i - 1);
      }
      if (i + 1 < n) {
        after |= 1 << (i + 1);
      }
      best = Math.max(best, piles[i] - f(piles, after, cache));
    }
  }
  cache[gone] = best;
  return best;
}

console.log("margin", margin([3, 7, 2, 3]));
