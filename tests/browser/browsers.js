// Finds the browsers, the built book and the built programs.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const BOOK = resolve(ROOT, "book");

/** The address of a page such as `table` or `table?row=1,2`, in the book or a copy of it. */
export function address(page, book = BOOK) {
  assert(existsSync(resolve(book, "index.html")), "run `cargo book build` first");
  return `${pathToFileURL(book).href}/${page.replace(/(?=[?#])|$/, ".html")}`;
}

/** One of the crate's programs. */
export function built(name) {
  const path = resolve(ROOT, "target/debug", name);
  assert(existsSync(path), "run `cargo book test` first");
  return path;
}

/** The program that the variable `setting` names, or else the first of `names` on PATH. */
export function program(setting, ...names) {
  const wanted = process.env[setting] ? [process.env[setting]] : names;
  const folders = process.env.PATH.split(delimiter);
  const path = wanted
    .flatMap((name) => folders.map((folder) => resolve(folder, name)))
    .find(existsSync);
  assert(path, `${wanted[0]} is not on PATH: install it, or set ${setting}`);
  return path;
}

/** The headless shell comes first: with no windows to open, it runs the tests in about half the time. */
export const launchChromium = (options) =>
  chromium.launch({
    executablePath: program("CHROMIUM", "chromium-headless-shell", "chromium"),
    // No name resolves, so a test can reach only what it serves on loopback.
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ],
    ...options,
  });
