// Turns each <div class="board"> into a game: its controls and its state.

/* global BoardView, Dom, Game, RowReader */
(() => {
  const MAX_PLAYABLE = 20;
  const { make, button } = Dom;

  /**
   * @param {string[]} labels
   * @returns {HTMLSelectElement}
   */
  const select = (labels) =>
    make("select", {}, ...labels.map((label) => new Option(label, label.toLowerCase())));

  /**
   * The box in which readers enter a row of their own.
   * @param {HTMLElement} verdict Where to report on the row.
   * @param {(piles: number[]) => void} play
   * @returns {HTMLElement}
   */
  function rowEntry(verdict, play) {
    const text = make("textarea", { rows: 2, spellcheck: false, placeholder: "5 3 4 5" });
    const solve = () => {
      const read = RowReader.read(text.value);
      text.ariaInvalid = String("error" in read);
      if ("error" in read) {
        verdict.replaceChildren(make("p", { className: "error" }, read.error));
        return;
      }
      const fits = read.piles.length >= 1 && read.piles.length <= MAX_PLAYABLE;
      const where = fits
        ? "It is now on the board."
        : `The board keeps its row: it holds 1 to ${MAX_PLAYABLE} piles.`;
      verdict.replaceChildren(...BoardView.verdict(read.piles, read.notes), make("p", {}, where));
      if (fits) play(read.piles);
    };
    const label = make("label", {}, "Your own row, of up to 100,000 piles", text);
    return make("div", { className: "entry" }, label, button("Solve", solve), verdict);
  }

  /** @param {HTMLElement} board */
  function mount(board) {
    const side = select(["Alice", "Bob"]);
    const opponent = select(["Perfect", "Greedy", "Parity"]);
    opponent.value = board.dataset.opponent ?? "perfect";
    side.value = opponent.value === "parity" ? "bob" : "alice";
    /**
     * Each position in which it was the reader's turn, then the present one.
     * @type {Position[]}
     */
    let history = [];

    const now = () => history[history.length - 1];
    const you = () => side.selectedIndex;
    const parityNote = make("p", { className: "note" });
    const row = make("div", { className: "row", role: "group", ariaLabel: "The piles" });
    const scores = make("div", { className: "scores" });
    const status = make("p", { className: "status", role: "status", tabIndex: -1 });
    const table = make("div", { className: "table-wrapper" });
    const verdict = make("div", { className: "verdict", role: "status" });
    const undo = button("Undo", () => show(history.length > 1 ? history.slice(0, -1) : history));
    const hint = button("Hint", () => {
      if (!Game.isOver(now())) status.textContent = BoardView.hint(now(), you());
    });

    /**
     * @param {Position} position
     * @returns {Position}
     */
    function replied(position) {
      if (Game.isOver(position) || position.moves.length % 2 === you()) return position;
      return Game.take(position, Game.choose(/** @type {Opponent} */ (opponent.value), position));
    }

    /** @param {Position[]} positions */
    function show(positions) {
      history = positions;
      row.replaceChildren(...BoardView.piles(now(), take));
      scores.replaceChildren(...BoardView.scores(now(), you()));
      status.textContent = BoardView.status(now(), you());
      // Not `disabled`, which would drop the keyboard's focus.
      undo.ariaDisabled = String(history.length === 1);
      hint.ariaDisabled = String(Game.isOver(now()));
    }

    /** @param {End} end */
    function take(end) {
      show([...history, replied(Game.take(now(), end))]);
      focus(end);
    }

    /** @param {End} end */
    function focus(end) {
      const ends = [...row.querySelectorAll("button")].filter((pile) => !pile.disabled);
      (ends.at(end === "left" ? 0 : -1) ?? status).focus({ preventScroll: true });
    }

    /** @param {number[]} [piles] */
    function restart(piles = now().piles) {
      const applies = you() === 1 && Game.parityClass(piles) !== null;
      const displaced = !applies && opponent.value === "parity";
      if (displaced) opponent.value = "perfect";
      opponent.options[2].disabled = !applies;
      parityNote.hidden = applies;
      parityNote.textContent =
        "To face Parity, be Bob on a row with an even count and an odd total." +
        (displaced ? " Your opponent is now Perfect." : "");
      table.replaceChildren(BoardView.table(piles));
      show([replied(Game.start(piles))]);
    }

    side.onchange = opponent.onchange = () => restart();
    Dom.keepArrows(board, (step, target) => {
      const onPile = target instanceof Node && row.contains(target);
      if (onPile) focus(step < 0 ? "left" : "right");
      return onPile;
    });
    board.append(
      make(
        "div",
        { className: "game" },
        make("div", { className: "controls" }, make("label", {}, "You are ", side), make("label", {}, "against ", opponent)),
        row,
        scores,
        status,
        make(
          "div",
          { className: "controls" },
          hint,
          undo,
          button("Restart", () => restart()),
          button("Random row", () => {
            verdict.replaceChildren();
            restart(Game.randomRow());
          }),
        ),
        parityNote,
        make("details", {}, make("summary", {}, "This row’s table"), table),
        rowEntry(verdict, restart),
      ),
    );
    restart((board.dataset.row ?? "").split(" ").map(Number));
  }

  for (const board of document.querySelectorAll(".board")) {
    if (board instanceof HTMLElement) mount(board);
  }
})();
