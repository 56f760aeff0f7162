// Opens the built book from file://, and loads its scripts without a page.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after } from "node:test";
import { BOOK, ROOT, address, launchChromium } from "./browsers.js";

export const read = (path) => readFileSync(resolve(ROOT, path), "utf8");
export const CHAPTERS = [...read("chapters/SUMMARY.md").matchAll(/\]\((.+)\.md\)/g)].map(
  (m) => m[1],
);

/** The chapters whose pages match `pattern`. There must be one, or a test would check nothing. */
export function chaptersWith(pattern) {
  const found = CHAPTERS.filter((chapter) => pattern.test(read(`book/${chapter}.html`)));
  assert(found.length > 0, `no page matches ${pattern}`);
  return found;
}

/** The global `name` that some of the book's scripts define between them. */
export const load = (files, name) =>
  new Function(
    `${[files]
      .flat()
      .map((file) => read(`theme/${file}`))
      .join("\n")}\nreturn ${name};`,
  )();

/** A folder that lasts as long as this test file. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "stone-game-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  return folder;
}

export function copyOfBook(name = "book") {
  const copy = join(scratch(), name);
  cpSync(BOOK, copy, { recursive: true });
  return copy;
}

/** An environment in which a browser finds no font with a MATH table. */
export function withoutMathsFonts() {
  const files = execFileSync("fc-list", ["-f", "%{file}\n"], { encoding: "utf8" })
    .trim()
    .split("\n");
  // A font lists its tables in its first few hundred bytes.
  const maths = [...new Set(files)].filter((file) =>
    readFileSync(file).subarray(0, 1024).includes("MATH"),
  );
  const rejected = maths.map((file) => `<rejectfont><glob>${file}</glob></rejectfont>`).join("");
  const config = join(scratch(), "fonts.conf");
  writeFileSync(
    config,
    `<fontconfig><include>/etc/fonts/fonts.conf</include><selectfont>${rejected}</selectfont></fontconfig>`,
  );
  const env = { ...process.env, FONTCONFIG_FILE: config };
  const left = execFileSync("fc-list", { encoding: "utf8", env });
  assert(left && !maths.some((file) => left.includes(file)), "the maths fonts could not be hidden");
  return env;
}

/** Starts Chromium for this test file, and gives a way to visit a page in it. */
export async function launch(launchOptions) {
  const browser = await launchChromium(launchOptions);
  after(() => browser.close());

  // Every visit also fails on a console error, or on a request for anything outside but `mayAsk`.
  return async (
    chapter,
    { width = 1280, theme, textSize, before, book, server, mayAsk = server, ...options },
    use,
  ) => {
    // Motion costs time to paint, so a test that is about it must ask for it.
    const context = await browser.newContext({
      viewport: { width, height: 800 },
      reducedMotion: "reduce",
      ...options,
    });
    const problems = [];
    const isAllowed = (url) => /^(file|blob|data):/.test(url) || (mayAsk && url.startsWith(mayAsk));
    context.on(
      "request",
      (request) => isAllowed(request.url()) || problems.push(`request for ${request.url()}`),
    );
    if (theme)
      await context.addInitScript((name) => localStorage.setItem("mdbook-theme", name), theme);
    if (before) await context.addInitScript(before);
    const page = await context.newPage();
    if (textSize)
      await (
        await context.newCDPSession(page)
      ).send("Page.setFontSizes", { fontSizes: { standard: textSize } });
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    try {
      await page.goto(server ? `${server}${chapter}.html` : address(chapter, book));
      const result = await use(page, problems);
      assert.deepEqual(problems, []);
      return result;
    } finally {
      await context.close();
    }
  };
}

export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

/** A script that saves `value`, for a visit's `before`. */
export const stored = (key, value) =>
  `localStorage.setItem(${JSON.stringify(key)}, ${JSON.stringify(JSON.stringify(value))})`;

export const choosing = (language) => stored("stone-game:language", { version: 1, language });

export const openFolds = (page) =>
  page.$$eval("main details", (folds) => folds.forEach((fold) => (fold.open = true)));

export const press = (scope, name) => scope.getByRole("button", { name }).click();

export const openDrawer = (page) =>
  page.$eval(".drawer:has(.entry)", (drawer) => (drawer.open = true));

/** Enters a row in a widget's box, and gives what the widget says of it. */
export async function enter(page, text) {
  await openDrawer(page);
  await page.fill(".entry textarea", text);
  await page.keyboard.press("Enter");
  return page.innerText(".entry .verdict");
}

/** Whether the element can be seen, all of it, without scrolling. */
export const isInView = (element) => {
  const { top, bottom, left, right } = element.getBoundingClientRect();
  const shown = element.checkVisibility({ visibilityProperty: true });
  return shown && top >= 0 && left >= 0 && bottom <= innerHeight + 1 && right <= innerWidth;
};
