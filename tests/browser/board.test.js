// The board, played as a reader plays it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { CLIPBOARD, enter, isInView, launch, press } from "./support.js";

const visit = await launch();
const OPENING = "index?row=4,8,3,1,9,6";
const status = (page) => page.innerText(".board .status");
const piles = async (page) => (await page.locator(".board .pile").allInnerTexts()).join(" ");
const ends = (page) => page.locator(".board .pile:enabled");

async function take(page, ...stones) {
  for (const pile of stones) await press(page, `Take ${pile} from`);
}

test("greed loses the opening row, and the board says why", () =>
  visit(OPENING, {}, async (page) => {
    await take(page, 6, 4, 3);
    assert.equal(
      await status(page),
      "Bob wins by 5: Alice 13, Bob 18. At best you win by 1 against this opponent. " +
        "Your move 1, taking the 6 on the right, uncovered the 9, which Bob took: the other end was better by 2. " +
        "Your move 2, taking the 4 on the left, uncovered the 8, which Bob took: the other end was better by 4.",
    );
    assert.equal(await ends(page).count(), 0);
    assert.doesNotMatch(await page.textContent(".board .widget"), /margin|mover|parity/i);
  }));

test("following the hints wins it, by touch", () =>
  visit(OPENING, { width: 375, hasTouch: true }, async (page) => {
    for (let move = 0; move < 3; move++) {
      await press(page, "Hint");
      const [left, right] = (await status(page)).match(/(win|lose) by \d+/g);
      assert([left, right].includes("win by 1"));
      await ends(page).nth(left === "win by 1" ? 0 : -1).tap();
    }
    assert.match(await status(page), /^Alice wins by 1: Alice 16, Bob 15\. No other moves would have done better/);
  }));

test("the review is true of the opponent who was played", () =>
  visit("parity?row=4,8,3,1,9,6", {}, async (page) => {
    await take(page, 6, 1, 8);
    assert.match(await status(page), /Alice 16, Bob 15\. No other moves would have done better/);
  }));

test("a reader who had no choice gets no review", () =>
  visit("parity", {}, async (page) => {
    await enter(page, "7");
    assert.equal(await status(page), "Alice wins by 7: Alice 7, Bob 0.");
    await enter(page, "7 2");
    await take(page, 2);
    assert.equal(await status(page), "Alice wins by 5: Alice 7, Bob 2.");
  }));

test("a whole game by keyboard, without turning the page", () =>
  visit("index", {}, async (page) => {
    await enter(page, "3 7 2 3");
    await page.locator(".board .pile").nth(1).click({ force: true });
    for (const key of ["ArrowRight", "Enter", "ArrowLeft", "Space", "ArrowRight"]) await page.keyboard.press(key);
    assert.match(await status(page), /^Alice wins by 5: Alice 10, Bob 5/);
    assert.match(page.url(), /index\.html$/);
  }));

test("undo, restart, a random row and the book's own", () =>
  visit("index", {}, async (page) => {
    const scores = () => page.locator(".board .scores span").allInnerTexts();
    await enter(page, "4 8 3 1 9 6");
    await take(page, 6, 4);
    await press(page, "Undo");
    assert.deepEqual(await scores(), ["Alice (you): 6", "Bob: 9"]);
    await press(page, "Restart");
    assert.deepEqual(await scores(), ["Alice (you): 0", "Bob: 0"]);
    assert.match(await page.innerText(".board .verdict"), /now on the board/);
    await press(page, "Random row");
    assert.equal(await page.innerText(".board .verdict"), "");
    assert.match(await piles(page), /^[1-9]( [1-9]){5}$/);
    await press(page, "Book’s row");
    assert.equal(await piles(page), await page.getAttribute(".board", "data-row"));
  }));

for (const width of [320, 360]) {
  test(`at ${width} px the buttons stay put, and six piles keep to one line`, () =>
    visit(OPENING, { width }, async (page) => {
      const tops = (selector) => page.$$eval(selector, (all) => all.map((one) => one.getBoundingClientRect().top + scrollY));
      const before = await tops(".widget > .controls button");
      await take(page, 6, 4, 3);
      assert.deepEqual(await tops(".widget > .controls button"), before);
      assert.equal(new Set(await tops(".board .pile")).size, 1);
      const { x, y } = await page.getByRole("button", { name: "Undo" }).boundingBox();
      await page.mouse.dblclick(x + 9, y + 9);
      assert.match(await page.innerText(".board .scores"), /Alice \(you\): 6\b/);
    }));
}

test("as Bob, a greedy Alice can be beaten", () =>
  visit("index", {}, async (page) => {
    await page.getByLabel("You are").selectOption("bob");
    await page.getByLabel("against").selectOption("greedy");
    await enter(page, "1 1 3 2");
    await take(page, 3, 1);
    assert.match(await status(page), /^Bob wins by 1: Alice 3, Bob 4/);
  }));

test("parity keeps its class, stands down where it does not apply, and comes back", () =>
  visit("parity", {}, async (page) => {
    await enter(page, "2 1 2 4");
    while (await ends(page).count()) await ends(page).first().click();
    assert.match(await status(page), /^Alice wins by 1: Alice 5, Bob 4/);
    await enter(page, "1 3 1");
    assert.equal(await page.getByLabel("against").inputValue(), "perfect");
    assert.match(await page.innerText(".board .note"), /even count.*opponent is Perfect/);
    await press(page, "Random row");
    assert.equal(await page.getByLabel("against").inputValue(), "parity");
  }));

test("a row that fits shows its table, and stays within a phone", () =>
  visit("parity", { width: 375 }, async (page) => {
    await enter(page, "3 7 2 3");
    await page.click(".board summary");
    assert.deepEqual(await page.locator(".board tbody tr:first-child td").allInnerTexts(), ["3", "4", "−2", "5"]);
    await enter(page, "-2147483648 ".repeat(20));
    assert.equal(await page.locator(".board .pile").count(), 20);
    assert(await page.$eval("main", (main) => main.scrollWidth <= main.clientWidth));
  }));

test("the board shows the row that it read, and what it left out", () =>
  visit("index", {}, async (page) => {
    const said = await enter(page, "array([5, -3, 4, 5], dtype=int32)");
    assert.match(said, /Read 4 piles: \[5, −3, 4, 5\]\. Left out “array\(”[^]*Alice wins by 7: Alice 9, Bob 2/);
  }));

test("two readings are offered, a click each", () =>
  visit(OPENING, {}, async (page) => {
    for (const row of ["3, 7, 2, 3", "7, 2, 3"]) {
      const before = await piles(page);
      assert.match(await enter(page, "3\n7\n2\n3"), /pile or a count/);
      assert.equal(await piles(page), before);
      await press(page, `[${row}]`);
      assert.equal(await piles(page), row.replaceAll(",", ""));
    }
  }));

test("refused text stays in the box, and its message is text and in view", () =>
  visit(OPENING, { viewport: { width: 390, height: 500 } }, async (page) => {
    const text = "5 <b>3</b> 4";
    await page.fill(".board textarea", text);
    await page.getByRole("button", { name: "Solve" }).evaluate((button) => {
      button.scrollIntoView({ block: "end" });
      button.click();
    });
    assert.match(await page.innerText(".verdict .error"), /“<b>3<\/b>” is not/);
    assert(await page.$eval(".verdict .error", isInView));
    assert.equal(await page.inputValue(".board textarea"), text);
    assert.equal(await piles(page), "4 8 3 1 9 6");
  }));

test("a pasted column of 100,000 piles is solved without being laid out, and one more is refused", () =>
  visit("index", CLIPBOARD, async (page) => {
    const column = "2147483647\n-2147483648\n".repeat(50_000);
    const paste = async (text) => {
      await page.evaluate((text) => navigator.clipboard.writeText(text), text);
      await page.press(".board textarea", "ControlOrMeta+v");
      assert.equal((await page.inputValue(".board textarea")).length, 0);
      await press(page, "Solve");
      return page.innerText(".board .verdict");
    };
    assert.match(await paste(column), /100,000 piles[^]*wins by 214748364750000: Alice 107374182350000/);
    assert.match(await paste(`${column}1`), /limit is 100,000 piles/);
    assert.match(await enter(page, "12\n".repeat(3000)), /Read 3,000 piles/);
    assert.equal(await page.inputValue(".board textarea"), "12\n".repeat(3000));
  }));
