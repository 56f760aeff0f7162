/**
 * @param {number[]} piles
 * @return {number}
 */
function margin(piles) {
  const sums = [0, 0];
  for (let i = 0; i < piles.length; i++) {
    sums[i % 2] += piles[i];
  }
  return Math.abs(sums[0] - sums[1]);
}

console.log("expected 3, got", margin([2, 1, 2, 4]));
console.log("expected 5, got", margin([3, 7, 2, 3]));
