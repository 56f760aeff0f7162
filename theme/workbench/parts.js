// What a verdict is made of.

/** @typedef {{kind: "words" | "quoted", text: string} | {kind: "link", text: string, address: string}} Part */
/** @typedef {string | Part | Part[] | undefined | false} Piece A string is words, and what is false is left out. */

/**
 * @typedef {"right" | "unproven" | "wrong" | "crashed" | "slow" | "deep" | "endless" | "unbuilt" | "unchecked" | "stopped"} VerdictId
 */

/**
 * @typedef {object} Verdict
 * @property {VerdictId} id
 * @property {Part[]} parts
 * @property {number} [line] The line of the reader's that it blames.
 * @property {boolean} [lacksOnlyAMemo] Whether it was right until it gave out, as plain recursion does.
 * @property {boolean} [leadsToTheFile] Whether the page could not do it all, so that the file is the way on.
 */

/* exported Parts */
const Parts = (() => {
  const MOST_QUOTED = { lines: 40, characters: 3000 };

  /** @type {(text: string) => Part} */
  const words = (text) => ({ kind: "words", text });

  /** @type {(...pieces: Piece[]) => Part[]} */
  function of(...pieces) {
    const parts = pieces.flat().flatMap((piece) => (piece ? [piece] : []));
    return parts.map((part) => (typeof part === "string" ? words(part) : part));
  }

  /** @type {(text: string) => Part} The start of `text`, to be shown as it is. */
  function quoted(text) {
    const whole = text.trimEnd();
    const lines = whole.slice(0, MOST_QUOTED.characters).split("\n");
    const start = lines.slice(0, MOST_QUOTED.lines).join("\n");
    return { kind: "quoted", text: start === whole ? whole : `${start}\n…` };
  }

  /** @type {(text: string, address: string) => Part} */
  const link = (text, address) => ({ kind: "link", text, address });

  return {
    of,
    quoted,

    /** @type {(id: VerdictId, ...pieces: Piece[]) => Verdict} */
    verdict: (id, ...pieces) => ({ id, parts: of(...pieces) }),

    /** @type {(mistake: Mistake | undefined) => Part[]} A mistake's story, and its place in the book. */
    ofMistake: (mistake) =>
      mistake ? of(mistake.story, link("See the book", mistake.address)) : [],

    /** @type {(when: string, reply: Reply) => Part[]} */
    ofPrinted: (when, { printed }) =>
      printed.trim() ? of(`${when}, your code printed:`, quoted(printed)) : [],

    /** @type {(problem: Problem, test: Case) => Part[]} How to reach the right answer, and where to step through it. */
    ofLesson({ explanationLabel, tracePage }, { explanation, input, size }) {
      const LONGEST_TRACE = 10;
      return of(
        explanation && of(`${explanationLabel}:`, quoted(explanation)),
        tracePage !== null &&
          size <= LONGEST_TRACE &&
          link("Trace this row", `${tracePage}?row=${input[0]}`),
      );
    },
  };
})();
