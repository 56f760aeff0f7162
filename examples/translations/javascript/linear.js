/**
 * Adds `pile` to a stack that has no peak, and fuses until it has none again.
 * @param {number[]} stack
 * @param {number} pile
 */
function push(stack, pile) {
  let y = pile;
  while (stack.length >= 2) {
    const [x, m] = stack.slice(-2);
    if (m < Math.max(x, y)) {
      break;
    }
    stack.pop();
    stack.pop();
    y += x - m;
  }
  stack.push(y);
}

/**
 * Alice's stones minus Bob's under perfect play.
 * @param {number[]} piles
 * @return {number}
 */
function margin(piles) {
  /** @type {number[]} */
  const stack = [];
  for (const pile of piles) {
    push(stack, pile);
  }

  // What is left is a valley, where the larger end is always a best move.
  let [l, r] = [0, stack.length - 1];
  let [lead, sign] = [0, 1];
  while (l <= r) {
    lead += sign * Math.max(stack[l], stack[r]);
    sign = -sign;
    if (stack[l] >= stack[r]) {
      l++;
    } else {
      r--;
    }
  }
  return lead;
}

console.log("margin", margin([6, 2, 5, 7, 8, 3, 4]));
console.log("margin", margin([3, 7, 2, 3]));
const million = Array.from({ length: 1_000_000 }, (_, i) => i + 1);
console.log("margin", margin(million));
