/**
 * Both scores: the mover's stones and the opponent's.
 * @param {number[]} p
 * @param {number} l
 * @param {number} r
 * @return {number[]}
 */
function both(p, l, r) {
  if (l === r) {
    return [p[l], 0];
  }
  let [x, y] = both(p, l + 1, r);
  const takeLeft = [p[l] + y, x];
  [x, y] = both(p, l, r - 1);
  const takeRight = [p[r] + y, x];
  return takeLeft[0] >= takeRight[0] ? takeLeft : takeRight;
}

/**
 * Whose turn: Alice's stones, whoever is to move.
 * @param {number[]} p
 * @param {number} l
 * @param {number} r
 * @param {boolean} herTurn
 * @return {number}
 */
function alice(p, l, r, herTurn) {
  if (l === r) {
    return herTurn ? p[l] : 0;
  }
  const left = alice(p, l + 1, r, !herTurn);
  const right = alice(p, l, r - 1, !herTurn);
  return herTurn ? Math.max(p[l] + left, p[r] + right) : Math.min(left, right);
}

/**
 * Two moves at a time: the mover's stones.
 * @param {number[]} p
 * @param {number} l
 * @param {number} r
 * @return {number}
 */
function twoMoves(p, l, r) {
  // Of one pile or two, the mover gets only the larger.
  if (r - l < 2) {
    return Math.max(p[l], p[r]);
  }
  const middle = twoMoves(p, l + 1, r - 1);
  const takeLeft = p[l] + Math.min(middle, twoMoves(p, l + 2, r));
  const takeRight = p[r] + Math.min(middle, twoMoves(p, l, r - 2));
  return Math.max(takeLeft, takeRight);
}

/**
 * Total minus: the mover's stones.
 * @param {number[]} p
 * @param {number} l
 * @param {number} r
 * @return {number}
 */
function totalMinus(p, l, r) {
  if (l === r) {
    return p[l];
  }
  const total = p.slice(l, r + 1).reduce((sum, pile) => sum + pile);
  return total - Math.min(totalMinus(p, l + 1, r), totalMinus(p, l, r - 1));
}

/** @param {number[]} p */
function compare(p) {
  const r = p.length - 1;
  const [mover, opponent] = both(p, 0, r);
  console.log(`both scores: ${mover} and ${opponent}`);
  console.log(`  whose turn:  ${alice(p, 0, r, true)}`);
  console.log(`  two moves:   ${twoMoves(p, 0, r)}`);
  console.log(`  total minus: ${totalMinus(p, 0, r)}`);
}

compare([3, 7, 2, 3]);
compare([4, -6, -1, 9, 5]);
