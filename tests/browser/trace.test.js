// The trace, stepped through as a reader does.
import assert from "node:assert/strict";
import { test } from "node:test";
import { enter, launch, press } from "./support.js";

const visit = await launch();
const texts = (page, selector) => page.locator(`.trace .widget ${selector}`).allInnerTexts();
const step = (page, name) => press(page.locator(".trace .widget"), name);

test("the table shows the cell, the two that it reads, and the working", () =>
  visit("table?row=3,7,2,3", {}, async (page) => {
    assert.deepEqual((await texts(page, "td.cell")).filter(Boolean), ["?"]);
    await step(page, "Last");
    assert.deepEqual(await texts(page, ".working p"), [
      "Just written: f(0, 3).",
      "Take left: p[0] − f(1, 3) = 3 − 6 = −3.",
      "Take right: p[3] − f(0, 2) = 3 − (−2) = 5.",
      "So f(0, 3) = 5.",
    ]);
    assert.deepEqual(
      [await texts(page, ".written"), await texts(page, ".read")],
      [["5"], ["−2", "6"]],
    );
    assert.equal(
      await page.getAttribute(".trace .widget td.alice", "aria-label"),
      "5, with Alice to move",
    );
    assert.equal(await page.locator(".trace figure").isVisible(), false);
  }));

test("one row shows the array in the middle of a pass, and fades what it has lost", () =>
  visit("one-row?row=3,7,2,3", {}, async (page) => {
    await step(page, "Last");
    await step(page, "Previous");
    assert.deepEqual(await texts(page, "tfoot td"), [
      "3",
      "4",
      "−2",
      "6",
      "f(0,0)",
      "f(0,1)",
      "f(0,2)",
      "f(1,3)",
    ]);
    assert.deepEqual(await texts(page, ".working p"), [
      "Just written: f(0, 2).",
      "Take left: p[0] − dp[2] = 3 − 5 = −2.",
      "Take right: p[2] − dp[1] = 2 − 4 = −2.",
      "So f(0, 2) = −2. It overwrites f(1, 2).",
    ]);
    assert.deepEqual(await texts(page, ".faded"), ["7", "2", "1", "3"]);
  }));

test("a typed value is judged before it is shown, on a line of its own, and the focus stays in the box", () =>
  visit("table?row=9,-2", { width: 360 }, async (page) => {
    const guess = async (text) => {
      await page.keyboard.type(text);
      await step(page, "Check");
      return (await texts(page, ".working p"))[0];
    };
    await step(page, "Check");
    assert.equal(await guess(" −2"), "Right: f(1, 1) is −2.");
    assert.deepEqual((await texts(page, ".working p")).slice(1), ["One pile: f(1, 1) = −2."]);
    const [verdict, sum] = await page.$$eval(".working p", (lines) =>
      lines.map((line) => line.getBoundingClientRect().toJSON()),
    );
    assert(verdict.bottom <= sum.top && verdict.width === sum.width);
    assert.equal(await guess("9"), "Right: f(0, 0) is 9.");
    for (const text of ["9.5", "<b>", ""]) {
      await page.fill(".widget input", text);
      await page.keyboard.press("Enter");
      assert.match(await page.innerText(".widget [role=alert]"), /Type a whole number/);
      assert.deepEqual(await texts(page, ".count"), ["2 of 3"]);
    }
    assert.equal(await guess("7"), "Not 7: f(0, 1) is 11.");
    assert.match(await page.innerText(".widget form"), /table is full, and Alice’s margin is 11/);
  }));

test("the arrows step, and stop at each end, without turning the page", () =>
  visit("table?row=1,2", {}, async (page) => {
    await page.click(".trace .widget table");
    const counts = [];
    for (const key of ["Left", "Right", "Right", "Right", "Right", "Left"]) {
      await page.keyboard.press(`Arrow${key}`);
      counts.push(parseInt(await page.innerText(".widget .count")));
    }
    assert.deepEqual(counts, [0, 1, 2, 3, 3, 2]);
  }));

test("on a small phone, the cell asked for is in view at every step, and eleven piles are refused", () =>
  visit("one-row", { viewport: { width: 320, height: 480 } }, async (page) => {
    await enter(page, "100 ".repeat(10));
    assert.match(await enter(page, "1 ".repeat(11)), /keeps its row: it holds 1 to 10 piles/);
    const hidden = await page.$eval(".trace .widget", (widget) => {
      const next = [...widget.querySelectorAll("button")].find(
        (button) => button.textContent === "Next",
      );
      return Array.from({ length: 54 }, (_, step) => step + 1).filter(() => {
        next.click();
        const cell = widget.querySelector(".asked");
        const { left, right, top, bottom } = cell.getBoundingClientRect();
        return [
          [left + 3, top + 3],
          [right - 3, bottom - 3],
        ].some((corner) => document.elementFromPoint(...corner) !== cell);
      });
    });
    assert.deepEqual(hidden, []);
    assert.deepEqual(await texts(page, ".count"), ["54 of 55"]);
    assert(await page.$eval("main", (main) => main.scrollWidth <= main.clientWidth));
  }));
