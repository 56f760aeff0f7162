/**
 * Alice's stones minus Bob's in Stone Game III under perfect play.
 * @param {number[]} piles
 * @return {number}
 */
function margin(piles) {
  const n = piles.length;
  // f[l] is the margin of the player to move when the row starts at `l`.
  const f = Array(n + 1).fill(0);
  for (let l = n - 1; l >= 0; l--) {
    let taken = 0;
    let best = -Infinity;
    for (let k = 1; k <= Math.min(n - l, 3); k++) {
      taken += piles[l + k - 1];
      best = Math.max(best, taken - f[l + k]);
    }
    f[l] = best;
  }
  return f[0];
}

/**
 * @param {number[]} stoneValue
 * @return {string}
 */
var stoneGameIII = function (stoneValue) {
  const lead = margin(stoneValue);
  if (lead === 0) {
    return "Tie";
  }
  return lead > 0 ? "Alice" : "Bob";
};
