// The trace, stepped through as a reader does.
import assert from "node:assert/strict";
import { test } from "node:test";
import { enter, isInView, launch, press } from "./support.js";

const visit = await launch();
const texts = (page, selector) => page.locator(`.trace .widget ${selector}`).allInnerTexts();
const step = (page, name) => press(page.locator(".trace .widget"), name);

test("the table shows the cell, the two that it reads, and the working", () =>
  visit("table?row=3,7,2,3", {}, async (page) => {
    assert.deepEqual((await texts(page, "td.cell")).filter(Boolean), ["?"]);
    await step(page, "Last");
    assert.deepEqual(await texts(page, ".working p"), [
      "Take left: p[0] − f(1, 3) = 3 − 6 = −3.",
      "Take right: p[3] − f(0, 2) = 3 − (−2) = 5.",
      "So f(0, 3) = 5.",
    ]);
    assert.deepEqual([await texts(page, ".written"), await texts(page, ".read")], [["5"], ["−2", "6"]]);
    assert.equal(await page.locator(".trace figure").isVisible(), false);
  }));

test("one row shows the array in the middle of a pass, and fades what it has lost", () =>
  visit("one-row?row=3,7,2,3", {}, async (page) => {
    await step(page, "Last");
    await step(page, "Previous");
    assert.deepEqual(await texts(page, "tfoot td"), ["3", "4", "−2", "6", "f(0,0)", "f(0,1)", "f(0,2)", "f(1,3)"]);
    assert.deepEqual(await texts(page, ".working p"), [
      "Take left: p[0] − dp[2] = 3 − 5 = −2.",
      "Take right: p[2] − dp[1] = 2 − 4 = −2.",
      "So f(0, 2) = −2. It overwrites f(1, 2).",
    ]);
    assert.deepEqual(await texts(page, ".faded"), ["7", "2", "1", "3"]);
  }));

test("a typed value is judged before it is shown", () =>
  visit("table", {}, async (page) => {
    await enter(page, "[9, -2]");
    const guess = async (text) => {
      await page.fill(".trace input", text);
      await page.keyboard.press("Enter");
      return (await texts(page, ".working p"))[0];
    };
    assert.equal(await guess(" −2"), "Right: f(1, 1) is −2.");
    for (const text of ["", "9.5", "<b>"]) {
      await guess(text);
      assert.match(await page.innerText(".trace [role=alert]"), /Type a whole number/);
      assert.deepEqual(await texts(page, ".count"), ["1 of 3"]);
    }
    assert.equal(await guess("9"), "Right: f(0, 0) is 9.");
    assert.equal(await guess("7"), "Not 7: f(0, 1) is 11.");
    assert.match(await page.innerText(".trace form"), /table is full/);
  }));

test("the arrows step, and stop at each end, without turning the page", () =>
  visit("table?row=1,2", {}, async (page) => {
    await page.click(".trace .widget table");
    const counts = [];
    for (const key of ["Left", "Right", "Right", "Right", "Right", "Left"]) {
      await page.keyboard.press(`Arrow${key}`);
      counts.push(parseInt(await page.innerText(".trace .count")));
    }
    assert.deepEqual(counts, [0, 1, 2, 3, 3, 2]);
  }));

test("ten piles fit a phone, with the written cell in view, and eleven are refused", () =>
  visit("one-row", { width: 320 }, async (page) => {
    await enter(page, "100 ".repeat(10));
    assert.match(await enter(page, "1 ".repeat(11)), /keeps its row: it holds 1 to 10 piles/);
    await step(page, "Next");
    assert.deepEqual(await texts(page, ".count"), ["1 of 55"]);
    assert(await page.$eval(".trace tfoot .written", isInView));
    assert(await page.$eval("main", (main) => main.scrollWidth <= main.clientWidth));
  }));
