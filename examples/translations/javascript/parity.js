/**
 * The stones in the even class, minus those in the odd class.
 * @param {number[]} piles
 * @return {number}
 */
function evenMinusOdd(piles) {
  const sums = [0, 0];
  for (let index = 0; index < piles.length; index++) {
    sums[index % 2] += piles[index];
  }
  return sums[0] - sums[1];
}

/**
 * Alice's move when piles `l` to `r` remain: the end in the richer class.
 * @param {number} evenMinusOdd
 * @param {number} l
 * @param {number} r
 * @return {number}
 */
function choose(evenMinusOdd, l, r) {
  const richer = evenMinusOdd > 0 ? 0 : 1;
  return l % 2 === richer ? l : r;
}

/**
 * Plays the strategy against a Bob who always takes the same end.
 * @param {number[]} piles
 * @param {string} bobsEnd
 */
function play(piles, bobsEnd) {
  const plan = evenMinusOdd(piles);
  let [l, r] = [0, piles.length - 1];
  const scores = [0, 0];
  let player = 0;
  while (l <= r) {
    const bobsMove = bobsEnd === "left" ? l : r;
    const index = player === 0 ? choose(plan, l, r) : bobsMove;
    scores[player] += piles[index];
    player = 1 - player;
    if (index === l) {
      l++;
    } else {
      r--;
    }
  }
  console.log(`Bob keeps ${bobsEnd}: Alice ${scores[0]}, Bob ${scores[1]}`);
}

play([4, 8, 3, 1, 9, 6], "left");
play([4, 8, 3, 1, 9, 6], "right");
