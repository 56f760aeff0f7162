// Opens the built book from file://, and loads its scripts without a page.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const read = (path) => readFileSync(resolve(ROOT, path), "utf8");
export const CHAPTERS = [...read("chapters/SUMMARY.md").matchAll(/\((.+)\.md\)/g)].map((m) => m[1]);

/** The global `name` that one of the book's scripts defines. */
export const load = (file, name) => new Function(`${read(`theme/${file}`)}\nreturn ${name};`)();

/** Starts Chromium for this test file, and gives a way to visit a page in it. */
export async function launch() {
  assert(existsSync(resolve(ROOT, "book/index.html")), "run `cargo book build` first");
  const name = process.env.CHROMIUM ?? "chromium";
  const executablePath = process.env.PATH.split(delimiter).map((dir) => resolve(dir, name)).find(existsSync);
  assert(executablePath, `${name} is not on PATH: install it, or set CHROMIUM`);
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
  after(() => browser.close());

  // Every visit also fails on a console error or a request that leaves the disk.
  return async (chapter, { width = 1280, theme, ...options }, use) => {
    const context = await browser.newContext({ viewport: { width, height: 800 }, ...options });
    const problems = [];
    await context.route(/^(?!file:)/, (route) => {
      problems.push(`request for ${route.request().url()}`);
      return route.abort();
    });
    if (theme) await context.addInitScript((name) => localStorage.setItem("mdbook-theme", name), theme);
    const page = await context.newPage();
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    try {
      await page.goto(pathToFileURL(resolve(ROOT, `book/${chapter}.html`)).href);
      await use(page);
      assert.deepEqual(problems, []);
    } finally {
      await context.close();
    }
  };
}

export const openFolds = (page) =>
  page.$$eval("main details", (folds) => folds.forEach((fold) => (fold.open = true)));

export const press = (scope, name) => scope.getByRole("button", { name }).click();
