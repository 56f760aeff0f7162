/**
 * Whether Alice wins Stone Game IV on a heap of `n` stones.
 * @param {number} n
 * @return {boolean}
 */
function aliceWins(n) {
  // won[heap] says whether the mover wins with that many stones left.
  const won = Array(n + 1).fill(false);
  for (let heap = 1; heap <= n; heap++) {
    for (let k = 1; k * k <= heap; k++) {
      if (!won[heap - k * k]) {
        won[heap] = true;
        break;
      }
    }
  }
  return won[n];
}

/**
 * @param {number} n
 * @return {boolean}
 */
var winnerSquareGame = function (n) {
  return aliceWins(n);
};
