// What the board shows and says for a position. It holds no state.

/* global Dom, Game */
/* exported BoardView */
const BoardView = (() => {
  const NAMES = ["Alice", "Bob"];

  /**
   * @param {number} value
   * @returns {string}
   */
  const number = (value) => String(value).replace("-", "−");

  /**
   * @param {number} value
   * @returns {string}
   */
  const signed = (value) => (value > 0 ? "+" : "") + number(value);

  /**
   * @param {number[]} scores
   * @returns {string}
   */
  function result([alice, bob]) {
    const margin = Math.abs(alice - bob);
    const who = margin ? `${NAMES[alice > bob ? 0 : 1]} wins by ${margin}` : "It is a tie";
    return `${who}: Alice ${number(alice)}, Bob ${number(bob)}.`;
  }

  /**
   * @param {Position} position
   * @param {Move} move
   * @returns {string}
   */
  const pileTaken = ({ piles }, { index, end }) => `the ${number(piles[index])} on the ${end}`;

  /**
   * Where the reader's margin went, once the game is over.
   * @param {Position} position
   * @param {number} you
   * @returns {string}
   */
  function review(position, you) {
    const [first, ...later] = Game.mistakes(position, you);
    if (!first) return "You gave nothing away: every move of yours was a best move.";
    const turn = (/** @type {Move} */ move) => Math.floor(position.moves.indexOf(move) / 2) + 1;
    return [
      `Your move ${turn(first)}, taking ${pileTaken(position, first)}, gave away ${first.cost} of the margin.`,
      ...later.map((move) => `Move ${turn(move)} gave away ${move.cost} more.`),
    ].join(" ");
  }

  return {
    /**
     * A button for each pile. Only the two ends can be pressed.
     * @param {Position} position
     * @param {(end: End) => void} take
     * @returns {HTMLButtonElement[]}
     */
    piles: ({ piles, l, r, moves }, take) =>
      piles.map((stones, index) => {
        const end = index === l ? "left" : "right";
        const button = Dom.button(number(stones), () => take(end));
        const move = moves.find((move) => move.index === index);
        button.className = "pile";
        button.disabled = Boolean(move) || (index !== l && index !== r);
        if (move) {
          const name = NAMES[move.player];
          button.classList.add(name.toLowerCase());
          button.dataset.initial = name[0];
          button.ariaLabel = `${number(stones)}, taken by ${name}`;
        } else if (!button.disabled) {
          button.ariaLabel = `Take ${number(stones)} from the ${end}`;
        }
        return button;
      }),

    /**
     * @param {Position} position
     * @param {number} you
     * @returns {HTMLElement[]}
     */
    scores: (position, you) =>
      Game.scores(position).map((score, player) =>
        Dom.make(
          "span",
          { className: NAMES[player].toLowerCase() },
          `${NAMES[player]}${player === you ? " (you)" : ""}: ${number(score)}`,
        ),
      ),

    /**
     * @param {Position} position
     * @param {number} you
     * @returns {string}
     */
    status(position, you) {
      if (Game.isOver(position)) return `${result(Game.scores(position))} ${review(position, you)}`;
      const last = position.moves.at(-1);
      const reply = last ? `${NAMES[last.player]} took ${pileTaken(position, last)}. ` : "";
      return `${reply}Your move: take an end.`;
    },

    /**
     * @param {Position} position
     * @param {number} you
     * @returns {string}
     */
    hint(position, you) {
      const scores = Game.scores(position);
      const lead = scores[you] - scores[1 - you];
      const { left, right } = Game.values(position);
      return (
        "Your final margin, with perfect play from here: " +
        `left ${signed(lead + left)}, right ${signed(lead + right)}.`
      );
    },

    /**
     * The row that was read, or the two ends of a long one, and who wins it.
     * @param {number[]} piles
     * @param {string[]} notes
     * @returns {HTMLElement[]}
     */
    verdict(piles, notes) {
      const count = `${piles.length.toLocaleString("en")} pile${piles.length === 1 ? "" : "s"}`;
      const list = (/** @type {number[]} */ part) => part.map(number).join(", ");
      const row = piles.length > 60 ? `${list(piles.slice(0, 20))}, …, ${list(piles.slice(-20))}` : list(piles);
      return [
        Dom.make("p", {}, [`Read ${count}: [${row}].`, ...notes].join(" ")),
        Dom.make("p", {}, `With perfect play: ${result(Game.perfectScores(piles))}`),
      ];
    },

    /**
     * f(l, r) for every interval.
     * @param {number[]} piles
     * @returns {HTMLTableElement}
     */
    table(piles) {
      const heads = piles.map((_, r) => Dom.make("th", { scope: "col" }, `r=${r}`));
      const rows = piles.map((_, l) => {
        const cell = (/** @type {number} */ r) => (r < l ? "" : number(Game.margin(piles.slice(l, r + 1))));
        const cells = piles.map((_, r) => Dom.make("td", {}, cell(r)));
        return Dom.make("tr", {}, Dom.make("th", { scope: "row" }, `l=${l}`), ...cells);
      });
      return Dom.make(
        "table",
        {},
        Dom.make("caption", {}, "The mover’s margin when piles l to r remain"),
        Dom.make("thead", {}, Dom.make("tr", {}, Dom.make("td", {}), ...heads)),
        Dom.make("tbody", {}, ...rows),
      );
    },
  };
})();
