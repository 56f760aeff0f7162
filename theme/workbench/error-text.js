// Reads what a compiler or a runtime says of an error, in any of the languages.

/* exported ErrorText */
const ErrorText = (() => {
  /** A line of the program's file, by any of the names that it goes by. */
  const PLACE = /(?:solution\.\w+|example\.\w+|<source>)(?::|", line )(\d+)/;
  /** A line that only says which call was running: V8's and Java's, Firefox's and Safari's, and AddressSanitizer's. */
  const FRAME = /^\s+at |^[\w$.<>/* ]*@\S*( code])?$|^\s*#\d+ 0x|^solution\.js:\d+$/;
  const DEEP =
    /RecursionError|call stack size|too much recursion|StackOverflowError|overflowed its stack|stack-overflow/;

  /**
   * The lines of `code` that `text` names, in its order.
   * @param {string} text
   * @param {string} code
   */
  function linesNamed(text, code) {
    const count = code.split("\n").length;
    const named = text.split("\n").map((line) => Number(PLACE.exec(line)?.[1]));
    return named.filter((line) => line >= 1 && line <= count);
  }

  /**
   * What went wrong, without the calls that led to it.
   * @param {string} text
   */
  function message(text) {
    const sanitizer = /AddressSanitizer: [\w-]+/.exec(text);
    if (sanitizer) return sanitizer[0];
    // Python indents all of a traceback but its heading and its message.
    const isPython = /^ {2}File "/m.test(text);
    const isNoise = (/** @type {string} */ line) =>
      (isPython ? /^( |Traceback)/ : FRAME).test(line) || /RUST_BACKTRACE|panicked at/.test(line);
    const lines = text.split("\n").filter((line) => !isNoise(line));
    return lines
      .join("\n")
      .replace(/^\S+:\d+:\d+: /, "")
      .trim();
  }

  return {
    /** @param {string} text */
    isTooDeep: (text) => DEEP.test(text),

    /**
     * A runtime's error, and the reader's line that it came from.
     * @param {string} text
     * @param {string} code
     */
    ofRun(text, code) {
      const lines = linesNamed(text, code);
      // Only Python lists the innermost call last.
      const line = text.includes('", line ') ? lines.at(-1) : lines.at(0);
      return {
        line,
        text: `${line ? `Line ${line}: ` : ""}${message(text)}`,
        isPastTheEnd: !line && PLACE.test(text),
      };
    },

    /**
     * A compiler's errors, and the first of the reader's lines that they name.
     * @param {string} text
     * @param {string} code
     */
    ofBuild(text, code) {
      const line = linesNamed(text, code).at(0);
      // With none of the reader's lines, the way to the error runs only through our code.
      const errors = text.split("\n").filter((line) => /\berror\b/.test(line));
      return { line, text: line ? text : errors.join("\n") };
    },
  };
})();
