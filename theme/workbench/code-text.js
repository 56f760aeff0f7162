// What can be told of the reader's code without a parser. It finds hints,
// and the signature that decides which cases and which answer are checked.

/* exported CodeText */
const CodeText = (() => {
  const QUOTED = String.raw`"""[^]*?"""|'''[^]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'`;
  const NOT_CODE = {
    python: new RegExp(String.raw`${QUOTED}|'(?:\\.|[^'\\\n])*'|#.*`, "g"),
    others: new RegExp(String.raw`${QUOTED}|//.*|/\*[^]*?\*/`, "g"),
  };
  const OUTSIDE_A_CLASS = /\b(import|package|class|interface|enum|record)\b|^\s*(;|@\w+\(\{)$/;

  /**
   * The code with spaces for its comments and strings, so each line keeps its number.
   * @param {string} code
   * @param {string} language
   */
  const bare = (code, language) =>
    code.replace(NOT_CODE[language === "python" ? "python" : "others"], (text) =>
      text.replace(/./g, " "),
    );

  /** @type {(code: string, at: number) => number} */
  const lineAt = (code, at) => code.slice(0, at).split("\n").length;

  return {
    bare,

    /** @type {(check: Check, pattern: RegExp) => number | undefined} The first line that has it, outside comments and strings. */
    lineWith({ code, language }, pattern) {
      const at = bare(code, language).search(pattern);
      return at < 0 ? undefined : lineAt(code, at);
    },

    /** @type {(check: Check) => Driver | undefined} The language that the code is plainly in, if not the chosen one. */
    otherLanguage({ code, common, language }) {
      const likely = common.drivers.filter(({ id, sign }) =>
        new RegExp(sign, "m").test(bare(code, id)),
      );
      return likely.length === 1 && likely[0].id !== language ? likely[0] : undefined;
    },

    /** @type {(code: string) => number | undefined} The first line of Java that declares something outside every class. */
    lineOutsideAClass(code) {
      let depth = 0;
      for (const { 0: piece, index } of bare(code, "java").matchAll(/[^{};]*[{};]/g)) {
        const isDeclaration = depth === 0 && !piece.endsWith("}");
        if (isDeclaration && !OUTSIDE_A_CLASS.test(piece)) {
          return lineAt(code, index + piece.search(/\S/));
        }
        if (piece.endsWith("{")) depth += 1;
        if (piece.endsWith("}")) depth -= 1;
      }
      return undefined;
    },
  };
})();
