/**
 * Alice's score minus Bob's in Stone Game VIII under perfect play.
 * @param {number[]} piles
 * @return {number}
 */
function margin(piles) {
  const n = piles.length;
  if (n < 2) {
    return 0;
  }
  let prefix = piles.reduce((sum, pile) => sum + pile, 0);
  let best = prefix;
  for (let i = n - 2; i >= 1; i--) {
    prefix -= piles[i + 1];
    // `prefix` is now P[i], and `best` is still g(i + 1).
    const endHere = prefix - best;
    best = Math.max(best, endHere);
  }
  return best;
}

/**
 * @param {number[]} stones
 * @return {number}
 */
var stoneGameVIII = function (stones) {
  return margin(stones);
};
