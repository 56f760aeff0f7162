// Turns each <div class="board"> into a game. Its state is one match, and
// everything on it, the menus included, is drawn from that.

/* global BoardView, Commentary, Dom, Game, Matches, RowReader, Widget, Words */
(() => {
  const MAX_PLAYABLE = 20;
  const { make, button } = Dom;

  /** @param {string} word */
  const capitalised = (word) => word[0].toUpperCase() + word.slice(1);

  /**
   * @param {string[]} values
   * @returns {HTMLSelectElement}
   */
  const select = (values) =>
    make(
      "select",
      { autocomplete: "off" },
      ...values.map((value) => new Option(capitalised(value), value)),
    );

  /**
   * Such as "as Bob vs Greedy, finished 9 to 6", with the reader's score first.
   * @param {Match} match
   */
  function describe(match) {
    const [position, player] = [Matches.position(match), Matches.player(match)];
    const scores = Game.scores(position).map(Words.number);
    const progress = Game.isOver(position)
      ? `finished ${scores[player]} to ${scores[1 - player]}`
      : Words.count(match.moves.length, "move");
    return `as ${Matches.NAMES[player]} vs ${capitalised(Matches.opponent(match))}, ${progress}`;
  }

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
        start: (row) =>
          Matches.restarted({
            row,
            you: taught ? "bob" : "alice",
            opponent: firstOpponent,
            moves: "",
          }),
        isSound: (match) => Matches.isSound(match, opponents),
        isDisposable: Matches.isUntouchedRandom,
        describe,
      },
      progressField: "moves",
      entry: {
        label: "Your own row, of up to 100,000 piles",
        action: "Solve",
        read: RowReader.read,
        use(piles) {
          const fits = piles.length <= MAX_PLAYABLE;
          if (fits) restartOn(piles);
          const where = fits
            ? "It is now on the board."
            : `The board keeps its row: it holds 1 to ${MAX_PLAYABLE} piles.`;
          return [Commentary.verdict(piles), where];
        },
      },
      reset: restartOn,
      draw,
    });

    const [side, opponent] = [select(Matches.SIDES), select(opponents)];
    const row = make("div", {
      className: "row",
      role: "group",
      ariaLabel: "The piles",
      tabIndex: -1,
    });
    const scores = make("div", { className: "scores" });
    const key = make("p", { className: "note" });
    const advice = make("div", { className: "advice", role: "status" });
    const status = make("p", { className: "status", role: "status", tabIndex: -1 });
    const parityNote = make("p", { className: "note" });
    const table = make("div", { className: "table-wrapper" });
    const isOver = () => Game.isOver(Matches.position(widget.state));
    const undo = button("Undo", () => widget.step(Matches.undone(widget.state).moves));
    const hint = button("Hint", () => {
      if (isOver()) return;
      advice.replaceChildren(...Commentary.hint(widget.state).map((line) => make("p", {}, line)));
      Dom.reveal(advice);
    });

    /** @param {Match} match */
    function draw(match) {
      side.value = match.you;
      opponent.value = Matches.opponent(match);
      board.style.setProperty("--count", String(match.row.length));
      board.style.setProperty(
        "--digits",
        String(Math.max(...match.row.map((pile) => String(pile).length))),
      );
      row.replaceChildren(...BoardView.piles(match, take));
      scores.replaceChildren(...BoardView.hands(match));
      key.textContent = BoardView.key(match.row);
      status.textContent = Commentary.status(match);
      status.classList.toggle("result", isOver());
      advice.replaceChildren(...BoardView.review(Commentary.review(match)));
      Dom.dim(undo, Matches.undone(match) === match);
      Dom.dim(hint, isOver());
      if (!taught) return;
      parityNote.hidden = Matches.allowsParity(match);
      opponent.options[2].disabled = !Matches.allowsParity(match);
      parityNote.textContent =
        "To face Parity, be Bob on a row with an even count and an odd total." +
        (opponent.value === match.opponent ? "" : " Until then, your opponent is Perfect.");
      table.replaceChildren(BoardView.table(match));
    }

    /** @param {Partial<Match>} changes */
    function restart(changes) {
      widget.replace(Matches.restarted({ ...widget.state, ...changes }));
    }

    /** @param {number[]} row One that the reader has chosen. */
    function restartOn(row) {
      restart({ row, random: undefined });
    }

    /** @param {End} end */
    function take(end) {
      const made = widget.state.moves.length;
      widget.step(Matches.take(widget.state, end).moves);
      BoardView.carry(board, Matches.position(widget.state).moves.slice(made));
      focus(end);
      if (isOver()) Dom.reveal(advice, status);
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

    const random = button("Random row", () => restart({ row: Game.randomRow(), random: true }));
    const controls = make(
      "div",
      { className: "controls" },
      hint,
      undo,
      button("Restart", () => restart({})),
      random,
    );
    const players = make(
      "div",
      { className: "controls" },
      make("label", {}, "You are ", side),
      make("label", {}, "against ", opponent),
    );
    const tableKey = make(
      "p",
      { className: "note" },
      "A and B mark where Alice and Bob have had the move.",
    );
    const tableDrawer = make(
      "details",
      { className: "drawer" },
      make("summary", {}, "This row’s table"),
      table,
      tableKey,
    );
    // Advice grows and shrinks, so it comes after the buttons, where it cannot move them.
    const parts = [row, key, status, scores, controls, advice, widget.warnings];
    widget.show(
      taught ? [...parts, parityNote, tableDrawer] : parts,
      "Settings, and your own row",
      [players],
    );
  }

  for (const board of document.querySelectorAll(".board")) {
    if (board instanceof HTMLElement) mount(board);
  }
})();
