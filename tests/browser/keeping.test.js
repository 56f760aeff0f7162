// Nothing is lost, and a row has an address. The links and saved states written
// out here are in readers' hands: every later release must open them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { CHAPTERS, CLIPBOARD, enter, launch, load, openDrawer, press, read } from "./support.js";

const visit = await launch();
const SAVED_GAME = [
  "stone-game:board:perfect",
  '{"version":1,"row":[3,7,2,3],"you":"bob","opponent":"greedy","moves":"LLR"}',
];
const SAVED_TRACE = ["stone-game:trace:table", '{"version":1,"row":[5,3,4],"step":3}'];
const SAVED_EARLIER = [
  `${SAVED_GAME[0]}:earlier`,
  `{"version":1,"row":[1,2],"you":"alice","opponent":"perfect","moves":"RL"}\n${SAVED_GAME[1]}`,
];

const piles = async (page) => (await page.locator(".board .pile").allInnerTexts()).join(" ");
const warning = (page) => page.innerText(".widget [role=alert]");
const saved = (page, key) => page.evaluate((key) => localStorage.getItem(key), key);
const seen = async (page) => [
  await page.getByLabel("You are").inputValue(),
  await page.getByLabel("against").inputValue(),
  await piles(page),
  ...(await page.locator(".board .score b").allInnerTexts()),
];
const earlier = (page) => page.locator(".drawer .controls:last-child option").allTextContents();
const GAME = ["bob", "greedy", "3 7 2 3", "6", "7"];

async function open(page, chapter) {
  await page.click(`#mdbook-sidebar a[href='${chapter}.html']`);
  await page.waitForURL(`**/${chapter}.html`);
}

async function reopenWith(page, key, text) {
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, text]);
  await page.reload();
}

test("a game survives a reload, Back, and a visit to another chapter", () =>
  visit("index", {}, async (page) => {
    await openDrawer(page);
    await page.getByLabel("You are").selectOption("bob");
    await page.getByLabel("against").selectOption("greedy");
    await enter(page, "3 7 2 3");
    await press(page, "Take 7");
    assert.equal(await saved(page, SAVED_GAME[0]), SAVED_GAME[1]);
    const journeys = [
      () => page.reload(),
      () => open(page, "game").then(() => page.goBack()),
      () =>
        open(page, "parity")
          .then(() => press(page, "Random row"))
          .then(() => open(page, CHAPTERS[0])),
    ];
    for (const journey of journeys) {
      await journey();
      assert.deepEqual(await seen(page), GAME);
    }
    await press(page, "Undo");
    assert.deepEqual((await seen(page)).slice(3), ["3", "0"]);
  }));

test("a saved game of version 1 opens, and neither looking at a link nor playing it loses that", () =>
  visit("index", {}, async (page) => {
    const url = page.url();
    await reopenWith(page, ...SAVED_GAME);
    assert.deepEqual(await seen(page), GAME);
    await page.goto(`${url}?row=1,2`);
    assert.equal(await piles(page), "1 2");
    assert.equal(await saved(page, SAVED_GAME[0]), SAVED_GAME[1]);
    await press(page, "Take 2");
    await press(page, "Back to your own game");
    assert.deepEqual(await seen(page), GAME);
    assert.deepEqual(await earlier(page), [
      "[1, 2], as Alice vs Perfect, finished 2 to 1",
      "[1, 2], as Alice vs Perfect, 0 moves",
    ]);
  }));

test("a link's row can be got back after a visit to another chapter, with a game of one's own or without", () =>
  visit("index?row=1,2,4,8", {}, async (page) => {
    const leaveAndReturn = () => open(page, "game").then(() => open(page, CHAPTERS[0]));
    await leaveAndReturn();
    assert.equal(await piles(page), "1 2 4 8");
    await page.goto(`${page.url()}?row=5,6`);
    await leaveAndReturn();
    assert.deepEqual(
      [await piles(page), await earlier(page)],
      ["1 2 4 8", ["[5, 6], as Alice vs Perfect, 0 moves"]],
    );
  }));

test("earlier games of version 1 open from their menu, and a game that another tab has saved joins them", () =>
  visit("index", {}, async (page) => {
    await reopenWith(page, ...SAVED_EARLIER);
    await openDrawer(page);
    assert.deepEqual(await earlier(page), [
      "[1, 2], as Alice vs Perfect, finished 2 to 1",
      "[3, 7, 2, 3], as Bob vs Greedy, 3 moves",
    ]);
    await page.getByLabel("Earlier games").selectOption({ index: 1 });
    await press(page, /^Open$/);
    assert.deepEqual(await seen(page), GAME);
    const other = SAVED_GAME[1].replace("7", "9");
    await page.evaluate((entry) => localStorage.setItem(...entry), [SAVED_GAME[0], other]);
    await press(page, "Take 2");
    assert.equal((await saved(page, SAVED_EARLIER[0])).split("\n")[0], other);
  }));

async function secondTab(page) {
  const other = await page.context().newPage();
  await other.goto(page.url());
  return other;
}

test("Open gives the game that was chosen, whatever another tab has saved since", () =>
  visit("index", {}, async (page) => {
    await reopenWith(page, ...SAVED_EARLIER);
    const other = await secondTab(page);
    await enter(other, "9 8 7");
    await press(other, "Take 9");
    await openDrawer(page);
    await page.getByLabel("Earlier games").selectOption({ index: 1 });
    await press(page, /^Open$/);
    assert.deepEqual(await seen(page), GAME);
  }));

test("a tab that comes back to another's game or trace says so, and offers its own", () =>
  visit("introduction", {}, async (page) => {
    const notice = page.locator(".widget .notice");
    const leaveAndReturn = (chapter) => open(page, "game").then(() => open(page, chapter));
    await reopenWith(page, ...SAVED_GAME);
    await leaveAndReturn("introduction");
    assert.equal(await notice.isVisible(), false);

    const other = await secondTab(page);
    await press(other, "Undo");
    await leaveAndReturn("introduction");
    assert.match(await notice.innerText(), /^This game came from another tab/);
    await press(page, "Back to your own game");
    assert.deepEqual([await seen(page), await notice.isVisible()], [GAME, false]);

    for (const tab of [page, other]) {
      await open(tab, "table");
      await press(tab.locator(".trace .widget"), "Next");
    }
    await page.reload();
    await press(page, "Back to your own trace");
    assert.match(await page.innerText(".widget .count"), /^1 of/);
  }));

test("each earlier game has a name of its own, and a random row is kept only if it was played", () =>
  visit("index?row=1,1", {}, async (page) => {
    const ends = page.locator(".board .pile:enabled");
    await openDrawer(page);
    for (const end of [0, 1]) {
      await ends.nth(end).click();
      await press(page, "Restart");
    }
    await press(page, "Random row");
    await page.reload();
    await openDrawer(page);
    await press(page, "Random row");
    await page.getByLabel("against").selectOption("greedy");
    await page.getByLabel("You are").selectOption("bob");
    const random = (await piles(page)).replaceAll(" ", ", ");
    await ends.first().click();
    await press(page, "Restart");
    await enter(page, "7 8 9");
    await press(page, "Book’s row");
    assert.deepEqual(await earlier(page), [
      "[7, 8, 9], as Bob vs Greedy, 1 move",
      `[${random}], as Bob vs Greedy, 3 moves`,
      "[1, 1], as Alice vs Perfect, 0 moves",
      "[1, 1], as Alice vs Perfect, finished 1 to 1 (2)",
      "[1, 1], as Alice vs Perfect, finished 1 to 1",
    ]);
  }));

test("a move made after going Back to a link does not cost the reader's own game", () =>
  visit("index?row=1,2,4,8", {}, async (page) => {
    await open(page, "game");
    await open(page, CHAPTERS[0]);
    await enter(page, "3 7 2 3");
    await press(page, "Take 3 from the right");
    await page.goBack();
    await page.goBack();
    await press(page, "Take 8");
    await page.reload();
    assert.deepEqual((await seen(page)).slice(2), ["1 2 4 8", "8", "4"]);
    await openDrawer(page);
    await press(page, /^Open$/);
    assert.deepEqual((await seen(page)).slice(2), ["3 7 2 3", "3", "3"]);
  }));

test("a trace is saved as version 1, and opens; a link to its row opens at step 0", () =>
  visit("table", {}, async (page) => {
    await reopenWith(page, ...SAVED_TRACE);
    assert.match(await page.innerText(".widget .working"), /So f\(1, 2\) = 1\./);
    await press(page.locator(".trace .widget"), "Next");
    assert.equal(await saved(page, SAVED_TRACE[0]), SAVED_TRACE[1].replace('"step":3', '"step":4'));
    await press(page.locator(".trace .widget"), "Last");
    await page.goto(`${page.url()}?row=5,3,4`);
    assert.equal(await page.innerText(".widget .count"), "0 of 6");
    await press(page, "Back to your own trace");
    assert.equal(await page.innerText(".widget .count"), "6 of 6");
  }));

test("no two widgets share a name in storage", () => {
  const names = CHAPTERS.flatMap(
    (chapter) => read(`book/${chapter}.html`).match(/data-(opponent|view)="[^"]*"/g) ?? [],
  );
  assert(names.length > 1);
  assert.deepEqual(names, [...new Set(names)]);
});

test("Copy link gives the row just typed and leaves the one on show, and the link brings it into view", () =>
  visit("one-row#one-row", { width: 375, ...CLIPBOARD }, async (page) => {
    await openDrawer(page);
    await press(page.locator(".trace .widget"), "Next");
    await page.fill(".entry textarea", "5 -300 4");
    await press(page, "Copy link");
    await page.getByText("Copied this link").waitFor();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    assert(link.endsWith("/one-row.html?row=5,-300,4"), link);
    assert.match(await page.innerText(".widget .count"), /^1 of/);
    await page.evaluate(() => localStorage.clear());
    await page.goto(link);
    assert.match(await page.innerText(".trace .widget"), /5\s+−300\s+4/);
    await page.waitForFunction(
      () => document.querySelector(".trace .widget").getBoundingClientRect().top < innerHeight / 4,
    );
  }));

test("a link is shown where it cannot be copied, and none is given to a row that was not taken", () =>
  visit("index?row=1,2", { before: () => delete Navigator.prototype.clipboard }, async (page) => {
    const copy = async (text) => {
      await page.fill(".entry textarea", text);
      await press(page, "Copy link");
      return page.innerText(".verdict");
    };
    await openDrawer(page);
    assert.match(await copy(""), /would not copy.*index\.html\?row=1,2$/);
    assert.match(await copy("5 x 4"), /^“x” is not[^]*No link was copied\.$/);
    assert.match(await copy("1 ".repeat(21)), /holds 1 to 20 piles\.\s+No link was copied\.$/);
  }));

test("a bad link gives its cause as text, and a working board", () =>
  visit("index?row=1,<b>2</b>", {}, async (page) => {
    const [url, first] = [page.url().split("?")[0], await page.getAttribute(".board", "data-row")];
    assert.match(await warning(page), /“<b>2<\/b>” is not/);
    const links = [
      ["", /0 piles/],
      [Array(21).fill(1), /21 piles.*1 to 20/],
    ];
    for (const [row, cause] of links) {
      await page.goto(`${url}?row=${row}`);
      assert.match(await warning(page), cause);
      assert.equal(await piles(page), first);
    }
    await page.locator(".pile:enabled").first().click();
    assert.deepEqual([await warning(page), page.url()], ["", url]);
  }));

test("a damaged or later saved game is not opened, and its cause is given", () => {
  const [Keeper, Matches] = load(
    ["widget/keeper.js", "board/game.js", "board/match.js"],
    "[Keeper, Matches]",
  );
  const kind = { noun: "game", most: 20, isSound: (match) => Matches.isSound(match, ["greedy"]) };
  const opened = (text) => {
    Object.defineProperty(globalThis, "localStorage", {
      value: { getItem: () => text },
      configurable: true,
    });
    let warning;
    return Keeper.create(kind, (message) => (warning = message)).latest() ?? warning;
  };
  const [, game] = SAVED_GAME;
  const damaged = [
    "",
    "{",
    "null",
    "[]",
    game.replace("[3,7,2,3]", '"3723"'),
    game.replace("7", '"7"'),
    game.replace("7", "7.5"),
  ];
  damaged.push(
    ...["LLRLL", "LL", "LXL"].map((moves) => game.replace("LLR", moves)),
    game.replace("bob", "eve"),
    game.replace("greedy", "x"),
  );
  assert.equal(opened(game).moves, "LLR");
  for (const text of damaged) assert.match(opened(text), /damaged/, text);
  assert.match(opened(game.replace(":1,", ":2,")), /later edition/);
});

test("a damaged trace gives a message and a working widget, and is not overwritten", () =>
  visit("table", {}, async (page) => {
    await reopenWith(page, SAVED_TRACE[0], SAVED_TRACE[1].replace('"step":3', '"step":7'));
    assert.match(await warning(page), /damaged/);
    assert.match(await page.innerText(".widget .count"), /^0 of/);
    await press(page.locator(".trace .widget"), "Next");
    assert.match(await saved(page, `${SAVED_TRACE[0]}:earlier`), /"step":7/);
  }));

const BLOCKS = {
  forbidden: () =>
    Object.defineProperty(window, "localStorage", {
      get: () => {
        throw new DOMException("", "SecurityError");
      },
    }),
  full: () =>
    (Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    }),
};
for (const [name, before] of Object.entries(BLOCKS)) {
  test(`with storage ${name}, the game goes on and says that it is not saved`, () =>
    visit("index?row=3,7,2,3", { before }, async (page) => {
      await press(page, "Take 3 from the right");
      await press(page, "Take 7");
      assert.match(await page.innerText(".status"), /^Alice wins by 5/);
      assert.match(await warning(page), /^This browser will not save your game[^.]*\.\s*$/);
      await press(page, "Random row");
      await openDrawer(page);
      await press(page, /^Open$/);
      assert.match(await page.innerText(".status"), /^Alice wins by 5/);
    }));
}
