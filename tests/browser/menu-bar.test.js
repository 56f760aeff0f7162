// The menu bar stays at the top of a phone's screen, and no scroll of ours ends under it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { address } from "./browsers.js";
import { settle } from "./looks.js";
import { enter, launch, press } from "./support.js";

const visit = await launch();
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

async function assertBarIsAbove(page, selector) {
  await settle(page);
  const bar = await page.locator("#mdbook-menu-bar").boundingBox();
  const { y } = await page.locator(selector).first().boundingBox();
  assert.equal(bar.y, 0);
  assert(y >= bar.height && y < PHONE.viewport.height, `${selector} is at ${y}`);
}

test("after a link, and a choice of language", () =>
  visit("one-row#the-interview-answer", PHONE, async (page) => {
    await assertBarIsAbove(page, "#the-interview-answer");
    for (const name of ["Python", "C++", "Rust"]) {
      await page.locator("#solution-877").getByRole("tab", { name }).tap();
      await assertBarIsAbove(page, "#solution-877 .clip-button:visible");
    }
    await page.goto(address("splitting#exercise-2"));
    await assertBarIsAbove(page, "#exercise-2");
  }));

test("after a step in a trace, and a link to a row", () =>
  visit("table", PHONE, async (page) => {
    await enter(page, "5 3 4 5 9 1");
    await press(page.locator(".trace .widget"), "Next");
    await assertBarIsAbove(page, ".trace .widget table");
    await page.goto(address("one-row?row=1,2"));
    await assertBarIsAbove(page, ".trace .widget");
  }));

test("using the bar does not scroll the page", () =>
  visit("one-row#the-code", PHONE, async (page) => {
    await settle(page);
    const before = await page.evaluate(() => scrollY);
    await page.focus("#mdbook-theme-toggle");
    for (const key of ["Enter", "ArrowDown", "Escape", "Tab"]) await page.keyboard.press(key);
    assert.equal(await page.evaluate(() => scrollY), before);
  }));
