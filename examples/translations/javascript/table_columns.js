const piles = [5, 3, 4, 5];
const f = Array.from({ length: 4 }, () => Array(4).fill(0));
for (let r = 0; r < 4; r++) {
  f[r][r] = piles[r];
  for (let l = r - 1; l >= 0; l--) {
    f[l][r] = Math.max(piles[l] - f[l + 1][r], piles[r] - f[l][r - 1]);
  }
}
for (let l = 0; l < 4; l++) {
  console.log(`l = ${l}, r from ${l}: [${f[l].slice(l).join(", ")}]`);
}
