// How Check and the file to take away speak of inputs, answers and sizes.

/* global Problems, Words */
/* exported Phrases */
const Phrases = (() => {
  /** The most characters of an input, and of an answer, that is shown whole. */
  const WHOLE = { input: 300, answer: 60 };

  /** @type {(problem: Problem, size: number) => string} Such as "500 piles". */
  const size = ({ item, parameters }, size) =>
    item ? Words.count(size, item) : `${parameters[0]} = ${size.toLocaleString("en")}`;

  return {
    size,

    LESS_WELL:
      "It does less well beyond the problem's limits, which no judge would hold against it.",

    /** @param {string[]} kinds Those kinds of input on which it is right, if any. */
    rightBeyond: (kinds) =>
      kinds.length > 0 ? `It is right beyond the limits too: ${kinds.join(", ")}.` : "",

    /** @type {(problem: Problem, test: Case) => string} */
    input(problem, test) {
      const spell = (/** @type {unknown} */ argument) =>
        JSON.stringify(argument).replaceAll(",", ", ");
      const [first, ...others] = Problems.input(test).map(spell);
      if (first.length <= WHOLE.input) return [first, ...others].join(", ");
      const start = first.slice(0, 40).replace(/ [^ ]*$/, " ");
      return [`the ${size(problem, test.size)} ${start}...${first.at(-1)}`, ...others].join(", ");
    },

    /** @type {(language: string, answer: string) => string} As the reader's language spells it. */
    answer(language, answer) {
      if (language === "python" && /^(true|false)$/.test(answer)) {
        return answer[0].toUpperCase() + answer.slice(1);
      }
      if (answer.length > WHOLE.answer) return `${answer.slice(0, WHOLE.answer)}...`;
      return answer || "nothing";
    },

    /** @type {(names: string[], between: string) => string} */
    names: (names, between) => names.map((name) => `\`${name}\``).join(between),

    /** @type {(problem: Problem) => string} How far a solution has gone that is right on all the problem's cases. */
    allRight(problem) {
      const reached = problem.cases.at(-1)?.size ?? 0;
      const start = `Right on ${Words.count(problem.cases.length, "case")}, up to ${size(problem, reached)}`;
      if (reached === problem.largest) return `${start}, which is the problem's full size.`;
      const full = size(problem, problem.largest);
      return `${start}, but the check stops short of the problem's ${full}, because Python in a browser is too slow for that.`;
    },

    /** @type {(problem: Problem, luck: Luck) => string} Why it counts for something that all its answers were right. */
    winnersNamed: ({ open }, { why }) =>
      `${why}, so it was also tried on ${open.length} rows that Bob can win or nearly can. It named the winner of each.`,

    /** @type {(check: Check) => string} What a method needs, if it is to return a number in place of a boolean. */
    realTest({ common, problem, language }) {
      const [boolean, number] = common.types[language];
      const retype = boolean && `, and change \`${boolean}\` to \`${number}\``;
      return `For a real test, rename the function \`${problem.names.at(-1)}\`${retype}.`;
    },
  };
})();
