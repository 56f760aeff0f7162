// The board, played as a reader plays it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { accessibilityFaults } from "./looks.js";
import { CLIPBOARD, enter, isInView, launch, openDrawer, press } from "./support.js";

const visit = await launch();
const OPENING = "index?row=4,8,3,1,9,6";
const status = (page) => page.innerText(".board .status");
const piles = async (page) => (await page.locator(".board .pile").allInnerTexts()).join(" ");
const texts = (page, selector) => page.locator(`.board ${selector}`).allInnerTexts();
const scores = async (page) => (await texts(page, ".score b")).join(" ");
/** How many stones are drawn in each of these places. */
const stones = (page, selector) =>
  page.$$eval(`.board ${selector}`, (all) =>
    all.map((one) => one.querySelectorAll(".stone").length),
  );
const ends = (page) => page.locator(".board .pile:enabled");

async function take(page, ...stones) {
  for (const pile of stones) await press(page, `Take ${pile} from`);
}

test("the page opens on piles whose size can be seen, and a taken pile goes to its owner", () =>
  visit(
    "index",
    { viewport: { width: 360, height: 740 }, reducedMotion: "no-preference" },
    async (page) => {
      const row = (await page.getAttribute(".board", "data-row")).split(" ").map(Number);
      assert.deepEqual(await stones(page, ".pile"), row);
      assert(await page.$eval(".board .row", isInView));
      assert.equal(await page.locator(".board :is(select, textarea):visible").count(), 0);
      await enter(page, "4 8 3 1 9 6");
      const flights = await page.$eval(".pile:last-child", (pile) => {
        pile.click();
        const starts = [5, 4].map((i) => [
          `.hand [data-index="${i}"] .heap`,
          `.pile:nth-child(${i + 1}) .heap`,
        ]);
        const box = (selector) => document.querySelector(selector).getBoundingClientRect();
        return starts.map(([flying, home]) =>
          Math.round(
            Math.hypot(box(flying).x - box(home).x, box(flying).bottom - box(home).bottom),
          ),
        );
      });
      assert.deepEqual(flights, [0, 0], "each heap sets out from its place in the row");
      assert.deepEqual(
        [
          await stones(page, ".hand.alice [data-index]"),
          await stones(page, ".hand.bob [data-index]"),
        ],
        [[6], [9]],
      );
      assert.equal(
        await page
          .getByRole("button", { name: "9, taken by Bob" })
          .locator(".badge")
          .getAttribute("data-initial"),
        "B",
      );
    },
  ));

test("greed loses the opening row, and the board lists why, with no motion if that is asked", () =>
  visit(OPENING, { reducedMotion: "reduce" }, async (page) => {
    await take(page, 6, 4, 3);
    assert.equal(
      await page.$eval(".board", (board) => board.getAnimations({ subtree: true }).length),
      0,
    );
    assert.equal(await status(page), "Bob wins by 5: Alice 13, Bob 18.");
    assert.deepEqual(await texts(page, ".advice :is(p, li)"), [
      "At best you win by 1 against this opponent.",
      "Your move 1, taking the 6 on the right, uncovered the 9, which Bob took: the other end was better by 2.",
      "Your move 2, taking the 4 on the left, uncovered the 8, which Bob took: the other end was better by 4.",
    ]);
    assert.equal(await ends(page).count(), 0);
    assert.doesNotMatch(await page.textContent(".board .widget"), /margin|mover|parity/i);
  }));

test("following the hints wins it, by touch", () =>
  visit(OPENING, { width: 375, hasTouch: true }, async (page) => {
    for (let move = 0; move < 3; move++) {
      await press(page, "Hint");
      const [left, right] = (await page.innerText(".advice")).match(/(win|lose) by \d+/g);
      assert([left, right].includes("win by 1"));
      await ends(page)
        .nth(left === "win by 1" ? 0 : -1)
        .tap();
    }
    assert.equal(await status(page), "Alice wins by 1: Alice 16, Bob 15.");
    assert.match(await page.innerText(".advice"), /^No other moves would have done better/);
  }));

test("the review is true of the opponent who was played, and a reader who had no choice gets none", () =>
  visit("parity?row=4,8,3,1,9,6", {}, async (page) => {
    await take(page, 6, 1, 8);
    assert.match(await page.innerText(".advice"), /^No other moves would have done better/);
    await enter(page, "7");
    assert.deepEqual(await texts(page, ":is(.status, .advice)"), [
      "Alice wins by 7: Alice 7, Bob 0.",
      "",
    ]);
    await enter(page, "7 2");
    await take(page, 2);
    assert.deepEqual(await texts(page, ":is(.status, .advice)"), [
      "Alice wins by 5: Alice 7, Bob 2.",
      "",
    ]);
  }));

test("a whole game by keyboard, without turning the page", () =>
  visit("index?row=3,7,2,3", {}, async (page) => {
    await page.locator(".board .pile").nth(1).click({ force: true });
    for (const key of ["ArrowRight", "Enter", "ArrowLeft", "Space", "ArrowRight"])
      await page.keyboard.press(key);
    assert.match(await status(page), /^Alice wins by 5: Alice 10, Bob 5/);
    assert.match(page.url(), /index\.html$/);
  }));

test("Undo stops at the game's start, and a game that is replaced is among the earlier games", () =>
  visit("index", {}, async (page) => {
    await enter(page, "40 80 30 10 90 60");
    await take(page, 60);
    await press(page, "Undo");
    await page.getByRole("button", { name: "Undo", disabled: true }).dispatchEvent("click");
    assert.deepEqual([await piles(page), await scores(page)], ["40 80 30 10 90 60", "0 0"]);
    await take(page, 60, 40);
    await press(page, "Undo");
    assert.equal(await scores(page), "60 90");
    await press(page, "Restart");
    assert.equal(await scores(page), "0 0");
    assert.match(await page.innerText(".board .verdict"), /now on the board/);
    await press(page, "Random row");
    assert.equal(await page.innerText(".board .verdict"), "");
    assert.match(await piles(page), /^[1-9]( [1-9]){5}$/);
    await press(page, "Book’s row");
    assert.equal(await piles(page), await page.getAttribute(".board", "data-row"));
    const earlier = await page.getByLabel("Earlier games").locator("option").allTextContents();
    assert.deepEqual(earlier, [
      "[40, 80, 30, 10, 90, 60], as Alice vs Perfect, 0 moves",
      "[40, 80, 30, 10, 90, 60], as Alice vs Perfect, 2 moves",
    ]);
  }));

test("at 320 px the buttons stay put, six piles keep to one line, and any row fits", () =>
  visit(OPENING, { width: 320 }, async (page) => {
    const tops = (selector) =>
      page.$$eval(selector, (all) => all.map((one) => one.getBoundingClientRect().top + scrollY));
    const before = await tops(".widget > .controls:not([hidden]) button");
    await take(page, 6, 4, 3);
    assert.deepEqual(await tops(".widget > .controls:not([hidden]) button"), before);
    assert.equal(new Set(await tops(".board .pile")).size, 1);
    await enter(page, "1 2 1 2 1 2");
    assert.deepEqual(await tops(".widget > .controls:not([hidden]) button"), before);

    await enter(page, "0 -1 1 600 -1200");
    assert.deepEqual(
      [await stones(page, ".pile"), await stones(page, ".pile .debt")],
      [
        [0, 1, 1, 6, 12],
        [1, 12],
      ],
    );
    assert.match(
      (await texts(page, ".note"))[0],
      /stands for up to 100\. Hollow stones count against/,
    );
    for (const pile of ["20 ", "-2147483648 "]) {
      await enter(page, pile.repeat(20));
      await ends(page).first().click();
      const spills = (all) =>
        all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.className);
      assert.deepEqual(await page.$$eval("main, .pile, .score", spills), []);
      assert(await page.$eval(".pile", ({ offsetWidth }) => offsetWidth >= 24));
    }
  }));

test("as Bob, on a pasted row, a greedy Alice can be beaten", () =>
  visit("index", {}, async (page) => {
    await openDrawer(page);
    await page.getByLabel("You are").selectOption("bob");
    await page.getByLabel("against").selectOption("greedy");
    const said = await enter(page, "array([1, 1, 3, 2])");
    assert.match(
      said,
      /^Read 4 piles: \[1, 1, 3, 2\]\. Left out “array\(”[^]*Alice wins by 1: Alice 4, Bob 3/,
    );
    await page.keyboard.press("Shift+Enter");
    assert.equal(await page.inputValue(".entry textarea"), "array([1, 1, 3, 2])\n");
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
    assert.match(
      await page.innerText(".board .widget > .note:not(:empty)"),
      /even count.*opponent is Perfect/,
    );
    await press(page, "Random row");
    assert.equal(await page.getByLabel("against").inputValue(), "parity");
  }));

test("a row that fits shows its table, with who has moved where, and stays within a phone", () =>
  visit("parity?row=3,7,2,3", { width: 375 }, async (page) => {
    await page.getByText("This row’s table").click();
    assert.deepEqual(await page.locator(".board tbody tr:first-child td").allInnerTexts(), [
      "3",
      "4",
      "−2",
      "5",
    ]);
    const marked = await page.$$eval(".board td[data-initial]", (cells) =>
      cells.map((cell) => [cell.dataset.initial, cell.ariaLabel]),
    );
    assert.deepEqual(marked, [
      ["B", "−2, with Bob to move"],
      ["A", "5, with Alice to move"],
    ]);
    await enter(page, "-2147483648 ".repeat(20));
    assert.equal(await page.locator(".board .pile").count(), 20);
    assert(await page.$eval("main", (main) => main.scrollWidth <= main.clientWidth));
  }));

test("doubtful text stays in the box, selected, and what is said of it is text and in view", () =>
  visit(OPENING, { viewport: { width: 390, height: 500 } }, async (page) => {
    const text = "5 <b>3</b> 4";
    await openDrawer(page);
    await page.fill(".board textarea", text);
    await page.getByRole("button", { name: "Solve" }).evaluate((button) => {
      button.scrollIntoView({ block: "end" });
      button.click();
    });
    assert.match(await page.innerText(".verdict .error"), /“<b>3<\/b>” is not/);
    assert(await page.$eval(".verdict .error", isInView));
    assert.equal(await page.inputValue(".board textarea"), text);
    assert.equal(await piles(page), "4 8 3 1 9 6");
    assert.doesNotMatch(await page.innerText(".board"), /wins|tie/);
    assert.deepEqual(await accessibilityFaults(page), []);
    await page.keyboard.type("3\n");
    assert.equal(await piles(page), "5 3 4");
  }));

test("a pasted column of 100,000 piles is solved without being laid out, and one more is refused", () =>
  visit("index", CLIPBOARD, async (page) => {
    const column = "2147483647\n-2147483648\n".repeat(50_000);
    await openDrawer(page);
    const paste = async (text) => {
      await page.evaluate((text) => navigator.clipboard.writeText(text), text);
      await page.press(".board textarea", "ControlOrMeta+v");
      assert.equal((await page.inputValue(".board textarea")).length, 0);
      await press(page, /^Solve$/);
      return page.innerText(".board .verdict");
    };
    assert.match(
      await paste(column),
      /100,000 piles[^]*wins by 214748364750000: Alice 107374182350000/,
    );
    assert.match(await paste(`${column}1`), /limit is 100,000 piles/);
    await page.evaluate(
      (text) => navigator.clipboard.writeText(text),
      `${"12\r\n".repeat(4000)}#REF!\r\n12`,
    );
    await page.press(".board textarea", "ControlOrMeta+v");
    assert.match(await page.innerText(".board .verdict"), /“#REF!” is not/);
    await page.keyboard.type("12\n");
    assert.match(await page.innerText(".board .verdict"), /^Read 4,002 piles[^]*tie: Alice 24012/);
  }));

test("a long paste is never solved joined to what the box held", () =>
  visit("index", { width: 360, ...CLIPBOARD }, async (page) => {
    const box = page.locator(".board textarea");
    const paste = async (count) => {
      await page.evaluate((text) => navigator.clipboard.writeText(text), "35 ".repeat(count));
      await box.press("ControlOrMeta+v");
      return page.innerText(".board .verdict");
    };
    for (const count of [5000, 300]) {
      await enter(page, "5 3 4 5");
      assert.match(
        await paste(count),
        /^The paste took the place[^]*Read (5,000|300) piles: \[35, /,
      );
    }

    // Text that has not been solved is the reader's work, and stays.
    await box.fill("1 2");
    assert.match(await paste(5000), /^That is too long to add/);
    assert.equal(await box.inputValue(), "1 2");
    assert.match(await paste(300), /^The paste was added[^.]*\. Check where they meet\.$/);
    assert.equal(await box.inputValue(), `1 2${"35 ".repeat(300)}`);

    // A shorter paste is remarked on only if it has pushed the join out of sight.
    await enter(page, "5 3 4 5");
    assert.match(await paste(2), /^Read 4 piles/);
    assert.match(await paste(160), /^The paste was added/);
  }));

test("on a small phone, the result and the review come into view", () =>
  visit("index", { viewport: { width: 360, height: 640 } }, async (page) => {
    while (await ends(page).count()) await ends(page).last().click();
    assert((await texts(page, ".advice li")).length > 0);
    for (const part of [".status", ".advice"])
      assert(await page.$eval(`.board ${part}`, isInView), part);
  }));
