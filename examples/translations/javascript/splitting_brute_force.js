/**
 * The least total cost of merging the row into one pile.
 * @param {number[]} piles
 * @return {number}
 */
function cost(piles) {
  const n = piles.length;
  // c[l][r] is the least cost of merging piles `l` to `r` into one.
  const c = Array.from({ length: n }, () => Array(n).fill(0));
  for (let l = n - 1; l >= 0; l--) {
    let sum = piles[l];
    for (let r = l + 1; r < n; r++) {
      sum += piles[r];
      let best = Infinity;
      for (let k = l; k < r; k++) {
        best = Math.min(best, c[l][k] + c[k + 1][r]);
      }
      c[l][r] = sum + best;
    }
  }
  return n === 0 ? 0 : c[0][n - 1];
}

/**
 * The least cost of merging, found by trying every merge at every step.
 * @param {number[]} piles
 * @return {number}
 */
function bruteForce(piles) {
  if (piles.length <= 1) {
    return 0;
  }
  let best = Infinity;
  for (let i = 0; i < piles.length - 1; i++) {
    const merged = piles[i] + piles[i + 1];
    const next = [...piles.slice(0, i), merged, ...piles.slice(i + 2)];
    best = Math.min(best, merged + bruteForce(next));
  }
  return best;
}

/**
 * Tests this row, and every way to grow it to six piles of 1 to 4.
 * Returns the number of rows tested.
 * @param {number[]} piles
 * @return {number}
 */
function testFrom(piles) {
  if (cost(piles) !== bruteForce(piles)) {
    throw new Error(`They differ on [${piles}]`);
  }
  let tested = 1;
  if (piles.length < 6) {
    for (let pile = 1; pile <= 4; pile++) {
      tested += testFrom([...piles, pile]);
    }
  }
  return tested;
}

console.log(`They agree on all ${testFrom([])} rows.`);
