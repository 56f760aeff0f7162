/**
 * The least cost of cutting the polygon into triangles.
 * @param {number[]} p
 * @return {number}
 */
function cost(p) {
  const n = p.length;
  // f[l][r] is the least cost of the polygon with corners `l` to `r`.
  // Two corners are only an edge, and cost nothing.
  const f = Array.from({ length: n }, () => Array(n).fill(0));
  for (let l = n - 1; l >= 0; l--) {
    for (let r = l + 2; r < n; r++) {
      let best = Infinity;
      for (let k = l + 1; k < r; k++) {
        const triangle = p[l] * p[k] * p[r];
        best = Math.min(best, f[l][k] + f[k][r] + triangle);
      }
      f[l][r] = best;
    }
  }
  return n === 0 ? 0 : f[0][n - 1];
}

/**
 * @param {number[]} values
 * @return {number}
 */
var minScoreTriangulation = function (values) {
  return cost(values);
};
