// A short run of the workbench in Firefox, from file://.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import puppeteer from "puppeteer-core";
import { address, program } from "./browsers.js";
import { bookWithServices } from "./workbench-servers.js";
import { BOX, MEMO, RIGHT, check } from "./workbench-support.js";

const services = await bookWithServices();
const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: program("FIREFOX", "firefox-esr", "firefox"),
  extraPrefsFirefox: { "security.fileuri.strict_origin_policy": true },
});
after(() => browser.close());
const page = await browser.newPage();
await page.goto(address("memoization", services.book));

const code = () => page.$eval(BOX, (box) => box.value);

async function pressWithControl(key) {
  await page.keyboard.down("Control");
  await page.keyboard.press(key);
  await page.keyboard.up("Control");
}

test("typing indents, can be undone, and is saved", async () => {
  await page.focus(BOX);
  await pressWithControl("a");
  await page.keyboard.type("if a:\nb\n");
  await page.keyboard.press("Tab");
  assert.equal(await code(), "if a:\n    b\n        ");
  await pressWithControl("z");
  assert.equal(await code(), "if a:\n    b\n    ");
  await page.reload();
  assert.equal(await code(), "if a:\n    b\n    ");
});

test("all three languages are checked", async () => {
  assert.match(await check(page, "JavaScript", "\n\nlet x = ;"), /Line 3: SyntaxError/);
  assert.match(await check(page, "JavaScript", "function margin() {\n  indexedDB.open('a');\n}"), /^Crashed\n[^]*Line 2: SecurityError/);
  assert.match(await check(page, "JavaScript", RIGHT.JavaScript), /^Right\n/);
  assert.match(await check(page, "Python", MEMO), /^Right\n/);
  assert.match(await check(page, "Rust", RIGHT.Rust), /^Right\n/);
});
