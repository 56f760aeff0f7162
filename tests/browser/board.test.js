// The board, played as a reader plays it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { OTHER_ROWS, REFUSED, SAME_ROW } from "./forms.js";
import { launch, press } from "./support.js";

const visit = await launch();
const status = (page) => page.innerText(".board .status");
const piles = async (page) => (await page.locator(".board .pile").allInnerTexts()).join(" ");
const ends = (page) => page.locator(".board .pile:enabled");

async function enter(page, text) {
  await page.fill(".board textarea", text);
  await press(page, "Solve");
  return page.innerText(".board .verdict");
}

test("greed loses the opening row, and the board names the move", () =>
  visit("index", {}, async (page) => {
    for (const name of ["Take 6 from the right", "Take 4 from the left", "Take 3 from the left"]) {
      await press(page, name);
    }
    assert.match(await status(page), /^Bob wins by 5: Alice 13, Bob 18\. Your move 1, taking the 6 on the right, gave away 2 of the margin\. Move 2 gave away 4 more\.$/);
    assert.equal(await ends(page).count(), 0);
  }));

test("following the hints wins it, by touch", () =>
  visit("index", { width: 375, hasTouch: true }, async (page) => {
    for (let move = 0; move < 3; move++) {
      await press(page, "Hint");
      const [left, right] = (await status(page)).replaceAll("−", "-").match(/[-+]?\d+/g).map(Number);
      assert.equal(Math.max(left, right), 1);
      await ends(page).nth(left >= right ? 0 : -1).tap();
    }
    assert.match(await status(page), /^Alice wins by 1: Alice 16, Bob 15\. You gave nothing away/);
  }));

test("a whole game by keyboard, without turning the page", () =>
  visit("index", {}, async (page) => {
    await enter(page, "3 7 2 3");
    await ends(page).first().focus();
    for (const key of ["ArrowRight", "Enter", "ArrowLeft", "Space", "ArrowRight"]) await page.keyboard.press(key);
    assert.match(await status(page), /^Alice wins by 5: Alice 10, Bob 5/);
    assert.match(page.url(), /index\.html$/);
  }));

test("undo, restart and a random row", () =>
  visit("index", {}, async (page) => {
    const scores = () => page.locator(".board .scores span").allInnerTexts();
    await ends(page).last().click();
    await ends(page).first().click();
    await press(page, "Undo");
    assert.deepEqual(await scores(), ["Alice (you): 6", "Bob: 9"]);
    await press(page, "Restart");
    assert.deepEqual(await scores(), ["Alice (you): 0", "Bob: 0"]);
    await enter(page, "1 2");
    await press(page, "Restart");
    assert.match(await page.innerText(".board .verdict"), /now on the board/);
    await press(page, "Random row");
    assert.equal(await page.innerText(".board .verdict"), "");
    assert.match(await piles(page), /^[1-9]( [1-9]){5}$/);
  }));

test("as Bob, a greedy Alice can be beaten", () =>
  visit("index", {}, async (page) => {
    await page.getByLabel("You are").selectOption("bob");
    await page.getByLabel("against").selectOption("greedy");
    await enter(page, "1 1 3 2");
    await press(page, "Take 3");
    await press(page, "Take 1");
    assert.match(await status(page), /^Bob wins by 1: Alice 3, Bob 4/);
  }));

test("parity keeps its class, and stands down where it does not apply", () =>
  visit("parity", {}, async (page) => {
    await enter(page, "2 1 2 4");
    while (await ends(page).count()) await ends(page).first().click();
    assert.match(await status(page), /^Alice wins by 1: Alice 5, Bob 4/);
    await enter(page, "1 3 1");
    assert.equal(await page.getByLabel("against").inputValue(), "perfect");
    assert.match(await page.innerText(".board .note"), /even count.*now Perfect/);
  }));

test("a one-pile game is over before Bob moves", () =>
  visit("parity", {}, async (page) => {
    await enter(page, "7");
    assert.match(await status(page), /^Alice wins by 7/);
  }));

test("a row that fits shows its table, and stays within a phone", () =>
  visit("index", { width: 375 }, async (page) => {
    await enter(page, "3 7 2 3");
    await page.click(".board summary");
    assert.deepEqual(await page.locator(".board tbody tr:first-child td").allInnerTexts(), ["3", "4", "−2", "5"]);
    await enter(page, "-2147483648 ".repeat(20));
    assert.equal(await page.locator(".board .pile").count(), 20);
    assert(await page.$eval("main", (main) => main.scrollWidth <= main.clientWidth));
  }));

test("every pasted form shows the row that was read", () =>
  visit("index", {}, async (page) => {
    for (const text of SAME_ROW) {
      assert.match(await enter(page, text), /Read 4 piles: \[5, 3, 4, 5\][^]*Alice wins by 1: Alice 9, Bob 8/, text);
    }
    for (const [text, row] of OTHER_ROWS) {
      assert((await enter(page, text)).includes(`[${row.join(", ").replaceAll("-", "−")}]`), text);
    }
  }));

test("refused text stays in the box, as text", () =>
  visit("index", {}, async (page) => {
    for (const [text, cause] of REFUSED) {
      assert.match(await enter(page, text), cause, text);
      assert.equal(await page.inputValue(".board textarea"), text);
    }
    await enter(page, "<b>5</b>");
    assert.equal(await page.locator(".board .verdict p *").count(), 0);
    assert.equal(await piles(page), "4 8 3 1 9 6");
  }));

test("100,000 piles are solved, and one more is refused", () =>
  visit("index", {}, async (page) => {
    const row = "2147483647 -2147483648 ".repeat(50_000);
    assert.match(await enter(page, row), /100,000 piles[^]*wins by 214748364750000: Alice 107374182350000/);
    assert.match(await enter(page, `${row}1`), /limit is 100,000 piles/);
  }));
