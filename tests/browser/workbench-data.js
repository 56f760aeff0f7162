// The workbench's logic and the built book's cases, with no browser.
import { readdirSync } from "node:fs";
import { BOOK } from "./browsers.js";
import { load, read } from "./support.js";

/** Those that do nothing until they are called, each after those that it needs to load. */
const SCRIPTS = `paces code-text problems programs phrases parts hints error-text run diagnosis
  python-2 unchecked failures passes verdicts take-away compiler-explorer`.split(/\s+/);
export const {
  CompilerExplorer,
  ErrorText,
  Paces,
  Phrases,
  Problems,
  Programs,
  TakeAway,
  Verdicts,
} = load(
  ["widget/words.js", ...SCRIPTS.map((name) => `workbench/${name}.js`)],
  "{ CompilerExplorer, ErrorText, Paces, Phrases, Problems, Programs, TakeAway, Verdicts }",
);

const DATA = {};
for (const file of readdirSync(`${BOOK}/workbenches`)) {
  new Function("Problems", read(`book/workbenches/${file}`))({
    add: (_, data) => (DATA[file.replace(".js", "")] = data),
  });
}
export const { common, ...PROBLEMS } = DATA;

const withTwin = (id) => (id === "book" ? [PROBLEMS.book, PROBLEMS[877]] : [PROBLEMS[id]]);

export function checkOf(id, code, language = "javascript", pace = undefined) {
  pace ??= language === "python" ? Paces.PYTHON_IN_A_BROWSER : Paces.QUICK;
  return Problems.check([common, ...withTwin(id)], language, code, pace);
}

/** The same, for the file to take away. */
export const checkForFile = (id, code, language) =>
  checkOf(id, code, language, language === "python" ? Paces.PYTHON : Paces.QUICK);
