// The filling of the table, a cell at a time, with no reference to the page.

/** @typedef {"table" | "one-row"} View */
/**
 * The writing of f(l, r). `below` and `beside` are the two cells that it reads,
 * f(l + 1, r) and f(l, r − 1), and `dp` is the one array just afterwards.
 * @typedef {{l: number, r: number, value: number, below: number, beside: number, dp: number[]}} Step
 */

/* global Words */
/* exported Steps */
const Steps = {
  /**
   * Every cell in the solvers' order, by the method of src/one_row.rs.
   * @param {number[]} piles
   * @returns {Step[]}
   */
  of(piles) {
    const steps = [];
    const dp = piles.map(() => 0);
    for (let l = piles.length - 1; l >= 0; l--) {
      for (let r = l; r < piles.length; r++) {
        const [below, beside] = l < r ? [dp[r], dp[r - 1]] : [0, 0];
        dp[r] = Math.max(piles[l] - below, piles[r] - beside);
        steps.push({ l, r, value: dp[r], below, beside, dp: [...dp] });
      }
    }
    return steps;
  },

  /**
   * The sums that give a cell, a line each.
   * @param {number[]} piles
   * @param {Step} step
   * @param {View} view
   * @returns {string[]}
   */
  working(piles, { l, r, value, below, beside }, view) {
    const { number } = Words;
    const result = `f(${l}, ${r}) = ${number(value)}.`;
    if (l === r) return [`One pile: ${result}`];
    /** @type {(end: End, index: number, name: string, rest: number) => string} */
    const take = (end, index, name, rest) =>
      `Take ${end}: p[${index}] − ${name} = ${number(piles[index])} − ` +
      `${rest < 0 ? `(${number(rest)})` : rest} = ${number(piles[index] - rest)}.`;
    const inTable = view === "table";
    return [
      take("left", l, inTable ? `f(${l + 1}, ${r})` : `dp[${r}]`, below),
      take("right", r, inTable ? `f(${l}, ${r - 1})` : `dp[${r - 1}]`, beside),
      `So ${result}${inTable ? "" : ` It overwrites f(${l + 1}, ${r}).`}`,
    ];
  },
};
