/**
 * @param {number[]} _piles
 * @return {boolean}
 */
var stoneGame = function (_piles) {
  return true;
};
