// The workbench's logic and the built book's cases, with no browser.
import { readdirSync } from "node:fs";
import { BOOK } from "./browsers.js";
import { load, read } from "./support.js";

const FILES = [
  "widget/words.js",
  ...["problems", "programs", "error-text", "diagnosis", "verdicts"].map(
    (name) => `workbench/${name}.js`,
  ),
];
export const { Problems, Programs, ErrorText, Verdicts } = load(
  FILES,
  "{ Problems, Programs, ErrorText, Verdicts }",
);

const DATA = {};
for (const file of readdirSync(`${BOOK}/workbenches`)) {
  new Function("Problems", read(`book/workbenches/${file}`))({
    add: (_, data) => (DATA[file.replace(".js", "")] = data),
  });
}
export const { common, ...PROBLEMS } = DATA;

export const checkOf = (id, code, language = "javascript") =>
  Problems.check(
    [common, ...(id === "book" ? [PROBLEMS.book, PROBLEMS[877]] : [PROBLEMS[id]])],
    language,
    code,
    language === "python",
  );
