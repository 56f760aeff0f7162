// Nothing is lost, and a row has an address. The links and saved states written
// out here are in readers' hands: every later release must open them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { CHAPTERS, CLIPBOARD, enter, launch, press, read } from "./support.js";

const visit = await launch();
const SAVED_GAME = ["stone-game:board:perfect", '{"version":1,"row":[3,7,2,3],"you":"bob","opponent":"greedy","moves":"LLR"}'];
const SAVED_TRACE = ["stone-game:trace:table", '{"version":1,"row":[5,3,4],"step":3}'];

const piles = async (page) => (await page.locator(".board .pile").allInnerTexts()).join(" ");
const warning = (page) => page.innerText(".widget [role=alert]");
const saved = (page, key) => page.evaluate((key) => localStorage.getItem(key), key);
const seen = async (page) => [
  await page.getByLabel("You are").inputValue(),
  await page.getByLabel("against").inputValue(),
  await piles(page),
  ...(await page.locator(".board .scores span").allInnerTexts()),
];
const GAME = ["bob", "greedy", "3 7 2 3", "Alice: 6", "Bob (you): 7"];

async function reopenWith(page, key, text) {
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, text]);
  await page.reload();
}

test("a game survives a reload, Back, and a visit to another chapter", () =>
  visit("index", {}, async (page) => {
    await page.getByLabel("You are").selectOption("bob");
    await page.getByLabel("against").selectOption("greedy");
    await enter(page, "3 7 2 3");
    await press(page, "Take 7");
    assert.equal(await saved(page, SAVED_GAME[0]), SAVED_GAME[1]);
    const open = async (chapter) => {
      await page.click(`#mdbook-sidebar a[href='${chapter}.html']`);
      await page.waitForURL(`**/${chapter}.html`);
    };
    const journeys = [
      () => page.reload(),
      () => open("parity").then(() => page.goBack()),
      () => open("parity").then(() => press(page, "Random row")).then(() => open(CHAPTERS[0])),
    ];
    for (const journey of journeys) {
      await journey();
      assert.deepEqual(await seen(page), GAME);
    }
    await press(page, "Undo");
    assert.deepEqual((await seen(page)).slice(3), ["Alice: 3", "Bob (you): 0"]);
  }));

test("a saved game of version 1 opens, and looking at a link does not lose it", () =>
  visit("index", {}, async (page) => {
    const url = page.url();
    await reopenWith(page, ...SAVED_GAME);
    assert.deepEqual(await seen(page), GAME);
    await page.goto(`${url}?row=1,2`);
    assert.equal(await piles(page), "1 2");
    await page.goto(url);
    assert.deepEqual(await seen(page), GAME);
  }));

test("a trace is saved as version 1, and opens", () =>
  visit("table", {}, async (page) => {
    await reopenWith(page, ...SAVED_TRACE);
    assert.match(await page.innerText(".trace .working"), /So f\(1, 2\) = 1\./);
    await press(page.locator(".trace .widget"), "Next");
    assert.equal(await saved(page, SAVED_TRACE[0]), SAVED_TRACE[1].replace('"step":3', '"step":4'));
  }));

test("no two widgets share a name in storage", () => {
  const names = CHAPTERS.flatMap((chapter) => read(`book/${chapter}.html`).match(/data-(opponent|view)="[^"]*"/g) ?? []);
  assert(names.length > 1);
  assert.deepEqual(names, [...new Set(names)]);
});

test("a link's game survives a reload, and so does the row that follows it", () =>
  visit("index?row=3,7,2,3", {}, async (page) => {
    await press(page, "Take 3 from the right");
    await page.reload();
    assert.deepEqual((await seen(page)).slice(2), ["3 7 2 3", "Alice (you): 3", "Bob: 3"]);
    await enter(page, "1 2 3");
    await page.reload();
    assert.equal(await piles(page), "1 2 3");
  }));

for (const chapter of ["parity", "one-row"]) {
  test(`${chapter} copies a link that brings its row into view`, async () => {
    const link = await visit(`${chapter}#${chapter}`, CLIPBOARD, async (page) => {
      await enter(page, "5 -300 4");
      await press(page, "Copy link");
      await page.getByText("Copied this link").waitFor();
      return page.evaluate(() => navigator.clipboard.readText());
    });
    assert(link.endsWith(`/${chapter}.html?row=5,-300,4`), link);
    await visit(`${chapter}?row=5,-300,4`, { width: 375 }, async (page) => {
      assert.match(await page.innerText(".widget"), /5\s+−300\s+4/);
      await page.waitForFunction(() => document.querySelector(".widget").getBoundingClientRect().top < innerHeight / 4);
    });
  });
}

test("a link is shown where it cannot be copied", () =>
  visit("index?row=1,2", { before: () => delete Navigator.prototype.clipboard }, async (page) => {
    await press(page, "Copy link");
    assert.match(await page.innerText(".verdict"), /would not copy.*index\.html\?row=1,2$/);
  }));

test("a bad link gives its cause as text, and a working board", () =>
  visit("index", {}, async (page) => {
    const [url, first] = [page.url(), await piles(page)];
    const links = [
      ["", /0 piles/],
      ["3,x", /“x” is not a whole number/],
      ["1,<b>2</b>", /“<b>2<\/b>” is not/],
      ["1,%zz", /not a whole number/],
      ["x[1,2]", /only whole numbers/],
      [Array(21).fill(1), /21 piles.*1 to 20/],
    ];
    for (const [row, cause] of links) {
      await page.goto(`${url}?row=${row}`);
      assert.match(await warning(page), cause);
      assert.equal(await piles(page), first);
    }
    await page.locator(".pile:enabled").first().click();
    await page.reload();
    assert.equal(await warning(page), "");
  }));

test("a damaged or later saved state gives a message, and a working widget", async () => {
  const [key, game] = SAVED_GAME;
  const damaged = ["", "{", "null", "[]", game.replace("[3,7,2,3]", '"3723"'), game.replace("7", '"7"'), game.replace("7", "7.5")];
  damaged.push(...["LLRLL", "LL", "LXL"].map((moves) => game.replace("LLR", moves)), game.replace("bob", "eve"), game.replace("greedy", "x"));
  await visit("index", {}, async (page) => {
    const fresh = await seen(page);
    for (const [text, cause] of [...damaged.map((text) => [text, /damaged/]), [game.replace(":1,", ":2,"), /later edition/]]) {
      await reopenWith(page, key, text);
      assert.match(await warning(page), cause, text);
      assert.deepEqual(await seen(page), fresh, text);
    }
  });
  await visit("table", {}, async (page) => {
    await reopenWith(page, SAVED_TRACE[0], SAVED_TRACE[1].replace('"step":3', '"step":7'));
    assert.match(await warning(page), /damaged/);
    assert.match(await page.innerText(".trace .count"), /^0 of/);
  });
});

const BLOCKS = {
  forbidden: () => Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("", "SecurityError"); } }),
  full: () => (Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); }),
};
for (const [name, before] of Object.entries(BLOCKS)) {
  test(`with storage ${name}, the game goes on and says that it is not saved`, () =>
    visit("index?row=3,7,2,3", { before }, async (page) => {
      await press(page, "Take 3 from the right");
      await press(page, "Take 7");
      assert.match(await page.innerText(".status"), /^Alice wins by 5/);
      assert.match(await warning(page), /^This browser will not save your game[^.]*\.\s*$/);
    }));
}
