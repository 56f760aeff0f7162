/**
 * @param {number[]} piles
 * @return {number}
 */
function margin(piles) {
  const n = piles.length;
  // lead[l][r] is Alice's stones minus Bob's, out of piles `l` to `r`.
  const lead = Array.from({ length: n }, () => Array(n).fill(0));
  for (let l = n - 1; l >= 0; l--) {
    for (let r = l; r < n; r++) {
      const afterLeft = l < r ? lead[l + 1][r] : 0;
      const afterRight = l < r ? lead[l][r - 1] : 0;
      const alicesTurn = (r - l + 1) % 2 === 0;
      if (alicesTurn) {
        lead[l][r] = Math.max(afterLeft + piles[l], afterRight + piles[r]);
      } else {
        lead[l][r] = Math.min(afterLeft - piles[l], afterRight - piles[r]);
      }
    }
  }
  return lead[0][n - 1];
}

console.log("expected 5, got", margin([3, 7, 2, 3]));
console.log("expected -1, got", margin([1, 3, 1]));
