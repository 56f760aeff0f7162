// The reader's game against an opponent, with no reference to the page.
// A match is the board's whole state, and is saved as it stands.

/**
 * `opponent` is the one chosen, and `moves` has an L or an R for each move of either player.
 * `random` marks a row that the board made up.
 * @typedef {{row: number[], you: string, opponent: Opponent, moves: string, random?: boolean}} Match
 */

/* global Game */
/* exported Matches */
const Matches = {
  SIDES: ["alice", "bob"],
  NAMES: ["Alice", "Bob"],

  /**
   * @param {Match} match
   * @returns {number} 0 if the reader is Alice, and 1 if Bob.
   */
  player: ({ you }) => Matches.SIDES.indexOf(you),

  /**
   * @param {Match} match
   * @returns {boolean}
   */
  allowsParity: ({ row, you }) => you === "bob" && Game.parityClass(row) !== null,

  /**
   * Who really plays: Perfect stands in wherever Parity cannot.
   * @param {Match} match
   * @returns {Opponent}
   */
  opponent: (match) =>
    match.opponent === "parity" && !Matches.allowsParity(match) ? "perfect" : match.opponent,

  /**
   * @param {Match} match
   * @returns {Position}
   */
  position: ({ row, moves }) =>
    [...moves].reduce(
      (position, move) => Game.take(position, move === "L" ? "left" : "right"),
      Game.start(row),
    ),

  /**
   * The match with the opponent's move made, if one is due.
   * @param {Match} match
   * @returns {Match}
   */
  replied(match) {
    const position = Matches.position(match);
    if (Game.isOver(position) || match.moves.length % 2 === Matches.player(match)) return match;
    return Matches.take(match, Game.choose(Matches.opponent(match), position));
  },

  /**
   * @param {Match} match
   * @param {End} end
   * @returns {Match}
   */
  take: (match, end) =>
    Matches.replied({ ...match, moves: match.moves + (end === "left" ? "L" : "R") }),

  /**
   * @param {Match} match
   * @returns {Match}
   */
  restarted: (match) => Matches.replied({ ...match, moves: "" }),

  /**
   * The match before the reader's last move, or the same one if there was none.
   * @param {Match} match
   * @returns {Match}
   */
  undone(match) {
    const last = match.moves.length - 1;
    const yours = last % 2 === Matches.player(match) ? last : last - 1;
    return yours < 0 ? match : { ...match, moves: match.moves.slice(0, yours) };
  },

  /**
   * Whether the board made the row up, and the reader has made no move on it.
   * @param {Match} match
   * @returns {boolean}
   */
  isUntouchedRandom: (match) => match.random === true && Matches.undone(match) === match,

  /**
   * Whether a saved match, whose row is sound, is the reader's to move or over.
   * @param {Match} match
   * @param {string[]} opponents
   * @returns {boolean}
   */
  isSound: (match, opponents) =>
    Matches.SIDES.includes(match.you) &&
    opponents.includes(match.opponent) &&
    typeof match.moves === "string" &&
    /^[LR]*$/.test(match.moves) &&
    match.moves.length <= match.row.length &&
    Matches.replied(match) === match,
};
