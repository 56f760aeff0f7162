/**
 * The game in which both players take the larger end, or the left of two
 * equal ends: the piles' indices in the order taken, Alice's first.
 * @param {number[]} piles
 * @return {number[]}
 */
function moves(piles) {
  const taken = [];
  let [l, r] = [0, piles.length - 1];
  while (l <= r) {
    if (piles[l] >= piles[r]) {
      taken.push(l);
      l++;
    } else {
      taken.push(r);
      r--;
    }
  }
  return taken;
}

const piles = [1, 1, 3, 2];
const names = ["Alice", "Bob"];
const scores = [0, 0];
let player = 0;
for (const index of moves(piles)) {
  console.log(`${names[player]} takes ${piles[index]}`);
  scores[player] += piles[index];
  player = 1 - player;
}
console.log(`Alice ${scores[0]}, Bob ${scores[1]}`);
