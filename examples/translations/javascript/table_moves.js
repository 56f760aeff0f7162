/**
 * `f[l][r]` is the mover's margin when piles `l` to `r` remain.
 * @param {number[]} piles
 * @return {number[][]}
 */
function fill(piles) {
  const n = piles.length;
  const f = Array.from({ length: n }, () => Array(n).fill(0));
  for (let l = n - 1; l >= 0; l--) {
    f[l][l] = piles[l];
    for (let r = l + 1; r < n; r++) {
      const takeLeft = piles[l] - f[l + 1][r];
      const takeRight = piles[r] - f[l][r - 1];
      f[l][r] = Math.max(takeLeft, takeRight);
    }
  }
  return f;
}

/**
 * A perfect game: the piles' indices in the order taken, Alice's first.
 * @param {number[]} piles
 * @return {number[]}
 */
function moves(piles) {
  const f = fill(piles);
  const taken = [];
  let [l, r] = [0, piles.length - 1];
  while (l <= r) {
    if (l === r || f[l][r] === piles[l] - f[l + 1][r]) {
      taken.push(l);
      l++;
    } else {
      taken.push(r);
      r--;
    }
  }
  return taken;
}

const piles = [3, 7, 2, 3];
let player = "Alice";
for (const index of moves(piles)) {
  console.log(`${player} takes pile ${index}: ${piles[index]} stones`);
  player = player === "Alice" ? "Bob" : "Alice";
}
