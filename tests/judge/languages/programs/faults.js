const down = (n) => (n === 0 ? 0 : 1 + down(n - 1));

module.exports = function margin(piles) {
  if (piles[0] === -2) return piles[1][0]; // Crashes.
  while (piles[0] === -3) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100);
  if (piles[0] === -4) return down(-1);
  if (piles[0] === -5) return down(100000);
  return piles.reduce((sum, pile) => sum + pile);
};
