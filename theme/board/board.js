// Turns each <div class="board"> into a game. Its state is one match, and
// everything on it, the menus included, is drawn from that.

/* global BoardView, Dom, Game, Matches, Widget */
(() => {
  const MAX_PLAYABLE = 20;
  const { make, button } = Dom;

  /**
   * @param {string[]} values
   * @returns {HTMLSelectElement}
   */
  const select = (values) =>
    make("select", { autocomplete: "off" }, ...values.map((value) => new Option(value[0].toUpperCase() + value.slice(1), value)));

  /** @param {HTMLElement} board */
  function mount(board) {
    const firstOpponent = /** @type {Opponent} */ (board.dataset.opponent ?? "perfect");
    // Parity and the table appear only where the reader has met them.
    const taught = firstOpponent === "parity";
    const opponents = ["perfect", "greedy", ...(taught ? ["parity"] : [])];
    const widget = Widget.create(board, {
      kept: {
        key: `board:${firstOpponent}`,
        noun: "game",
        most: MAX_PLAYABLE,
        start: (row) => Matches.restarted({ row, you: taught ? "bob" : "alice", opponent: firstOpponent, moves: "" }),
        isSound: (match) => Matches.isSound(match, opponents),
      },
      entry: {
        label: "Your own row, of up to 100,000 piles",
        action: "Solve",
        use(piles) {
          const fits = piles.length >= 1 && piles.length <= MAX_PLAYABLE;
          if (fits) restart({ row: piles });
          const where = fits ? "It is now on the board." : `The board keeps its row: it holds 1 to ${MAX_PLAYABLE} piles.`;
          return [BoardView.verdict(piles), where];
        },
      },
      reset: (row) => restart({ row }),
      draw,
    });

    const [side, opponent] = [select(Matches.SIDES), select(opponents)];
    const row = make("div", { className: "row", role: "group", ariaLabel: "The piles", tabIndex: -1 });
    const scores = make("div", { className: "scores" });
    const status = make("p", { className: "status", role: "status", tabIndex: -1 });
    const parityNote = make("p", { className: "note" });
    const table = make("div", { className: "table-wrapper" });
    const isOver = () => Game.isOver(Matches.position(widget.state));
    const undo = button("Undo", () => widget.change(Matches.undone(widget.state)));
    const hint = button("Hint", () => {
      if (!isOver()) status.textContent = BoardView.hint(widget.state);
    });

    /** @param {Match} match */
    function draw(match) {
      side.value = match.you;
      opponent.value = Matches.opponent(match);
      row.replaceChildren(...BoardView.piles(Matches.position(match), take));
      scores.replaceChildren(...BoardView.scores(match));
      status.textContent = BoardView.status(match);
      Dom.dim(undo, Matches.undone(match) === match);
      Dom.dim(hint, isOver());
      if (!taught) return;
      parityNote.hidden = Matches.allowsParity(match);
      opponent.options[2].disabled = !Matches.allowsParity(match);
      parityNote.textContent =
        "To face Parity, be Bob on a row with an even count and an odd total." +
        (opponent.value === match.opponent ? "" : " Until then, your opponent is Perfect.");
      table.replaceChildren(BoardView.table(match.row));
    }

    /** @param {Partial<Match>} changes */
    function restart(changes) {
      widget.change(Matches.restarted({ ...widget.state, ...changes }));
    }

    /** @param {End} end */
    function take(end) {
      widget.change(Matches.take(widget.state, end));
      focus(end);
    }

    /** @param {End} end */
    function focus(end) {
      const ends = [...row.querySelectorAll("button")].filter((pile) => !pile.disabled);
      (ends.at(end === "left" ? 0 : -1) ?? status).focus({ preventScroll: true });
    }

    side.onchange = () => restart({ you: side.value });
    opponent.onchange = () => restart({ opponent: /** @type {Opponent} */ (opponent.value) });
    Dom.keepArrows(board, (step, target) => {
      const onPile = target instanceof Node && row.contains(target);
      if (onPile) focus(step < 0 ? "left" : "right");
      return onPile;
    });

    // The buttons come first, so that nothing which changes size can move them.
    widget.show(
      make("div", { className: "controls" }, make("label", {}, "You are ", side), make("label", {}, "against ", opponent)),
      make(
        "div",
        { className: "controls" },
        hint,
        undo,
        button("Restart", () => restart({})),
        button("Random row", () => restart({ row: Game.randomRow() })),
      ),
      row,
      scores,
      status,
      widget.warnings,
      ...(taught ? [parityNote, make("details", { className: "aside" }, make("summary", {}, "This row’s table"), table)] : []),
    );
  }

  for (const board of document.querySelectorAll(".board")) {
    if (board instanceof HTMLElement) mount(board);
  }
})();
