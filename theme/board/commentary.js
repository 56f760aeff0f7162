// What the board says of a match, with no reference to the page. Its words are
// for a reader who knows only the rules.

/* global Game, Matches, Words */
/* exported Commentary */
const Commentary = (() => {
  const { NAMES } = Matches;
  const { number } = Words;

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
   * @param {number} lead
   * @returns {string}
   */
  const outcome = (lead) =>
    lead === 0 ? "tie" : `${lead > 0 ? "win" : "lose"} by ${Math.abs(lead)}`;

  /**
   * @param {Position} position
   * @param {Move} move
   * @returns {string}
   */
  const pileTaken = ({ piles }, { index, end }) => `the ${number(piles[index])} on the ${end}`;

  /**
   * The reader's stones so far, less the opponent's.
   * @param {Match} match
   * @returns {number}
   */
  function lead(match) {
    const [scores, you] = [Game.scores(Matches.position(match)), Matches.player(match)];
    return scores[you] - scores[1 - you];
  }

  /**
   * What a move opened to the opponent, and what the opponent did.
   * @param {Position} position
   * @param {number} turn
   * @returns {string}
   */
  function consequence(position, turn) {
    const { piles, moves } = position;
    const [move, reply] = moves.slice(turn);
    const next = move.index + (move.end === "left" ? 1 : -1);
    const name = NAMES[reply.player];
    if (turn === piles.length - 2) return `left ${name} the ${number(piles[next])}`;
    const taken =
      reply.index === next
        ? `which ${name} took`
        : `and let ${name} take ${pileTaken(position, reply)}`;
    return `uncovered the ${number(piles[next])}, ${taken}`;
  }

  /**
   * How the reader could have done better against this opponent, once the game is over.
   * @param {Match} match
   * @returns {string[]} A summary, and then each mistake.
   */
  function review(match) {
    const [position, you] = [Matches.position(match), Matches.player(match)];
    // The last pile is no choice.
    if (!Game.isOver(position) || match.row.length - 1 <= you) return [];
    const mistakes = Game.mistakes(position, you, Matches.opponent(match));
    if (mistakes.length === 0)
      return ["No other moves would have done better against this opponent."];
    const best = mistakes.reduce((sum, { cost }) => sum + cost, lead(match));
    const story = mistakes.map(
      ({ turn, cost }) =>
        `Your move ${Math.floor(turn / 2) + 1}, taking ${pileTaken(position, position.moves[turn])}, ` +
        `${consequence(position, turn)}: the other end was better by ${cost}.`,
    );
    return [`At best you ${outcome(best)} against this opponent.`, ...story];
  }

  return {
    review,

    /**
     * @param {Match} match
     * @returns {string}
     */
    status(match) {
      const position = Matches.position(match);
      if (Game.isOver(position)) return result(Game.scores(position));
      const last = position.moves.at(-1);
      const reply = last ? `${NAMES[last.player]} took ${pileTaken(position, last)}. ` : "";
      return `${reply}Your move: take an end.`;
    },

    /**
     * @param {Match} match
     * @returns {string[]}
     */
    hint(match) {
      const position = Matches.position(match);
      const { left, right } = Game.prospects(position, Matches.opponent(match));
      const [onLeft, onRight] = [left, right].map((gain) => outcome(lead(match) + gain));
      if (position.l === position.r) return [`Take the last pile, and you ${onLeft}.`];
      return [
        `Take the left end, and at best you ${onLeft}.`,
        `Take the right, and at best you ${onRight}.`,
      ];
    },

    /**
     * @param {number[]} piles
     * @returns {string}
     */
    verdict: (piles) => `Say that both play their best. ${result(Game.perfectScores(piles))}`,
  };
})();
