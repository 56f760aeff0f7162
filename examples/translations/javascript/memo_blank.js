/**
 * @param {number} pile
 * @param {number} marker
 */
function count(pile, marker) {
  const cache = Array.from({ length: 20 }, () => Array(20).fill(marker));
  let calls = 0;

  /** @type {(l: number, r: number) => number} */
  const f = (l, r) => {
    calls++;
    if (l === r) {
      return pile;
    }
    // WRONG if a margin can equal the marker.
    if (cache[l][r] === marker) {
      cache[l][r] = Math.max(pile - f(l + 1, r), pile - f(l, r - 1));
    }
    return cache[l][r];
  };

  const result = `margin ${f(0, 19)}, ${calls} calls`;
  console.log(`piles of ${pile}, marker ${marker}: ${result}`);
}

count(0, 99);
count(0, 0);
count(-1, 99);
count(-1, -1);
