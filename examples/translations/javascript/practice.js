/**
 * PUT YOUR SOLUTION HERE: Alice's stones minus Bob's.
 * This stand-in is wrong. It always takes the larger end.
 * @param {number[]} piles
 * @return {number}
 */
function margin(piles) {
  const n = piles.length;
  if (n === 0) {
    return 0;
  }
  if (piles[0] >= piles[n - 1]) {
    return piles[0] - margin(piles.slice(1));
  }
  return piles[n - 1] - margin(piles.slice(0, n - 1));
}

/**
 * Tries every game. That is slow, but hard to get wrong.
 * @param {number[]} piles
 * @return {number}
 */
function bruteForce(piles) {
  const n = piles.length;
  if (n === 0) {
    return 0;
  }
  const takeLeft = piles[0] - bruteForce(piles.slice(1));
  const takeRight = piles[n - 1] - bruteForce(piles.slice(0, n - 1));
  return Math.max(takeLeft, takeRight);
}

function main() {
  // Every row of up to eight piles of 1, 2 or 3, shortest first.
  const rows = [[1], [2], [3]];
  for (let next = 0; next < rows.length; next++) {
    const row = rows[next];
    const [yours, right] = [margin(row), bruteForce(row)];
    if (yours !== right) {
      const shown = `[${row.join(", ")}]`;
      console.log(`wrong on ${shown}: yours ${yours}, right ${right}`);
      return;
    }
    if (row.length < 8) {
      for (const pile of [1, 2, 3]) {
        rows.push([...row, pile]);
      }
    }
  }
  console.log("right on every row tried");
}

main();
