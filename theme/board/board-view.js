// What the board shows for a match. It holds no state.

/* global Dom, Game, Grid, Heaps, Matches, Words */
/* exported BoardView */
const BoardView = (() => {
  const { make } = Dom;
  const { NAMES, SIDES } = Matches;
  const { number } = Words;

  /** @param {number} player An initial, so that no colour has to say whose something is. */
  function badge(player) {
    const element = make("span", { className: "badge", ariaHidden: "true" });
    element.dataset.initial = NAMES[player][0];
    return element;
  }

  return {
    /**
     * A button for each pile. Only the two ends can be pressed, and a taken pile leaves its owner's badge.
     * @param {Match} match
     * @param {(end: End) => void} take
     * @returns {HTMLButtonElement[]}
     */
    piles(match, take) {
      const { piles, l, r, moves } = Matches.position(match);
      const heaps = Heaps.of(piles);
      return piles.map((stones, index) => {
        const end = index === l ? "left" : "right";
        const button = make("button", {
          type: "button",
          className: "pile",
          onclick: () => take(end),
        });
        button.append(heaps.draw(index), make("span", { className: "size" }, number(stones)));
        const move = moves.find((move) => move.index === index);
        button.disabled = Boolean(move) || (index !== l && index !== r);
        if (move) {
          button.classList.add("taken", SIDES[move.player]);
          button.append(badge(move.player));
          button.setAttribute("aria-label", `${number(stones)}, taken by ${NAMES[move.player]}`);
        } else if (!button.disabled) {
          button.setAttribute("aria-label", `Take ${number(stones)} from the ${end}`);
        }
        return button;
      });
    },

    /**
     * Each player's score, and the piles that they have taken.
     * @param {Match} match
     * @returns {HTMLElement[]}
     */
    hands(match) {
      const position = Matches.position(match);
      const heaps = Heaps.of(match.row);
      return Game.scores(position).map((score, player) => {
        const name = `${NAMES[player]}${player === Matches.player(match) ? " (you)" : ""} `;
        const own = position.moves.filter((move) => move.player === player);
        // Every place is there from the start, so the hand never grows and moves the buttons.
        const places = Array.from({ length: Math.ceil(match.row.length / 2) }, (_, i) => {
          const index = own[i]?.index;
          const place = make(
            "span",
            { className: index === undefined ? "vacant" : "" },
            heaps.draw(index ?? 0),
          );
          if (index !== undefined) place.dataset.index = String(index);
          return place;
        });
        const title = make(
          "div",
          { className: "score" },
          badge(player),
          make("span", {}, name, make("b", {}, number(score))),
        );
        return make(
          "div",
          { className: `hand ${SIDES[player]}` },
          title,
          make("div", { className: "places" }, ...places),
        );
      });
    },

    /**
     * Shows the piles of these moves going from the row to their owners, one after another.
     * @param {HTMLElement} board It is already drawn with the moves made.
     * @param {Move[]} moves
     */
    carry(board, moves) {
      moves.forEach(({ index }, turn) => {
        const pile = /** @type {HTMLElement} */ (board.querySelectorAll(".pile")[index]);
        const place = /** @type {HTMLElement} */ (
          board.querySelector(`.hand [data-index="${index}"]`)
        );
        const [from, to] = [pile.children[0], place.children[0]].map((heap) =>
          heap.getBoundingClientRect(),
        );
        place.style.setProperty(
          "--from",
          `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(${from.width / to.width})`,
        );
        for (const part of [pile, place]) {
          part.style.setProperty("--turn", String(turn));
          part.classList.add("moving");
        }
      });
    },

    /**
     * What must be known to read the heaps, if anything.
     * @param {number[]} piles
     * @returns {string}
     */
    key(piles) {
      const { unit } = Heaps.of(piles);
      const scale =
        unit > 1 ? `Each stone drawn stands for up to ${unit.toLocaleString("en")}. ` : "";
      return (
        scale +
        (piles.some((pile) => pile < 0) ? "Hollow stones count against whoever takes them." : "")
      );
    },

    /**
     * @param {string[]} lines A summary, and then each mistake.
     * @returns {HTMLElement[]}
     */
    review([summary, ...mistakes]) {
      if (!summary) return [];
      const list = make("ul", {}, ...mistakes.map((mistake) => make("li", {}, mistake)));
      return mistakes.length > 0 ? [make("p", {}, summary), list] : [make("p", {}, summary)];
    },

    /**
     * f(l, r) for every interval, with the game so far marked on it.
     * @param {Match} match
     * @returns {HTMLTableElement}
     */
    table: ({ row, moves }) =>
      Grid.table(row, "The mover’s margin when piles l to r remain", (l, r) => {
        const cell = make("td", { className: "cell" }, number(Game.margin(row.slice(l, r + 1))));
        const turn = row.length - (r - l + 1);
        const lefts = moves.slice(0, turn).replaceAll("R", "").length;
        if (turn <= moves.length && lefts === l) Grid.markMover(cell, NAMES[turn % 2]);
        return cell;
      }),
  };
})();
