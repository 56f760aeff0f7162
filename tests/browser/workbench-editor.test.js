// The workbench before Check is pressed: its markup, its editor and its drafts.
import assert from "node:assert/strict";
import { test } from "node:test";
import { address } from "./browsers.js";
import { launch, load, press, read } from "./support.js";

const visit = await launch();
const BOX = ".workbench textarea";
const KEY = "stone-game:draft:minimax:python";

const code = (page) => page.locator(BOX).first().inputValue();
const choose = (page, label) => page.locator(".workbench select").first().selectOption({ label });
const stored = (page, key = KEY) => page.evaluate((key) => localStorage.getItem(key), key);
const warning = (page) => page.locator(".workbench .error").first().innerText();
const holdsFocus = (page) => page.$eval(BOX, (box) => box === document.activeElement);

async function store(page, entries) {
  await page.evaluate((entries) => Object.assign(localStorage, entries), entries);
  await page.reload();
}

async function openEarlierDraft(page) {
  await page.locator("summary", { hasText: "Earlier drafts" }).first().click();
  await press(page.locator(".workbench").first(), "Open");
}

test("each key that indents makes the edit that an editor would", () => {
  const Indentation = load("workbench/indentation.js", "Indentation");
  // ‹ and › are the ends of the selection.
  for (const [key, before, after] of [
    ["tab", "a‹›b", "a   ‹›b"],
    ["tab", "a‹\n\nb\n›c", "‹    a\n\n    b›\nc"],
    ["indent", "‹›\na", "    ‹›\na"],
    ["outdent", "x\n      a‹›b", "x\n  a‹›b"],
    ["outdent", " ‹› a\n    b", "‹›a\n    b"],
    ["outdent", "‹\ta\n    b›", "‹a\nb›"],
    ["newLine", "    a‹›", "    a\n    ‹›"],
    ["newLine", "  if a: ‹›", "  if a: \n      ‹›"],
    ["newLine", "\tif a:‹›", "\tif a:\n\t\t‹›"],
    ["newLine", "# Note:‹›", "# Note:\n‹›"],
    ["newLine", "f() {‹›}", "f() {\n    ‹›\n}"],
    ["backspace", "a\n      ‹›", "a\n    ‹›"],
    ["backspace", "        ‹›a", "    ‹›a"],
    ["backspace", "a   ‹›", undefined],
    ["closingBrace", "{\n    ‹›", "{\n}‹›"],
    ["closingBrace", "    {‹›", undefined],
  ]) {
    const text = before.replace(/[‹›]/g, "");
    const edit = Indentation[key]({
      text,
      start: before.indexOf("‹"),
      end: before.indexOf("›") - 1,
      level: "    ",
    });
    const shown = ({ from, to, insert, select = [from + insert.length, from + insert.length] }) => {
      const edited = text.slice(0, from) + insert + text.slice(to);
      return `${edited.slice(0, select[0])}‹${edited.slice(...select)}›${edited.slice(select[1])}`;
    };
    assert.equal(edit && shown(edit), after, `${key} on ${JSON.stringify(before)}`);
  }
});

test("every exercise that asks for code, and the top of Practice, has a workbench", () => {
  for (const chapter of ["minimax", "memoization", "table", "one-row", "practice"])
    assert.match(read(`book/${chapter}.html`), /data-problem="(book|877)"/, chapter);
  for (const chapter of ["relatives", "splitting"]) {
    const page = read(`book/${chapter}.html`);
    assert.equal(
      page.match(/data-languages=/g).length,
      page.match(/<summary>Solution/g).length,
      chapter,
    );
  }
});

test("a page loads its own cases, the one-page book none, and the search indexes none", () =>
  visit("game", {}, async (page) => {
    const loaded = [];
    page.on("request", (request) =>
      loaded.push(...(/workbenches\/(.*)\.js/.exec(request.url())?.slice(1) ?? [])),
    );
    for (const [chapter, problems] of [
      ["game", []],
      ["minimax", ["877", "book", "common"]],
      ["relatives", ["common", "ii", "iii", "iv", "ring", "vii", "viii"]],
      ["print", []],
    ]) {
      await page.goto(address(chapter));
      assert.deepEqual(loaded.splice(0).sort(), problems, chapter);
    }
    assert.equal(await page.locator(".workbench .widget").count(), 0);
    await page.goto(address("game?search=NotImplementedError"));
    await page.getByText("No search results").waitFor();
  }));

test("without JavaScript, and on paper, it is the signature", async () => {
  await visit("minimax", { javaScriptEnabled: false }, async (page) =>
    assert.match(await page.innerText(".workbench"), /^fn margin\([^\n]*i64$/),
  );
  await visit("minimax", {}, async (page) => {
    assert(!(await page.isVisible(".signature")));
    await page.emulateMedia({ media: "print" });
    assert.match(await page.innerText(".workbench"), /^fn margin\([^\n]*$/);
    await page.evaluate('Languages.choose("python")');
    assert.match(await page.innerText(".workbench"), /^def margin\([^\n]*$/);
  });
});

test("the keyboard can write indented code, undo it, and always get out", () =>
  visit("minimax", {}, async (page) => {
    const starter = await code(page);
    await page.locator(".workbench select").first().focus();
    await page.keyboard.press("Tab");
    assert(await holdsFocus(page));
    await page.keyboard.press("Tab");
    assert(
      !(await holdsFocus(page)) && (await code(page)) === starter,
      "Tab does not pass through",
    );

    await page.click(BOX);
    await page.keyboard.press("Control+A");
    await page.keyboard.type("if s:\nx?\n");
    for (const key of ["Backspace", "y", "Home", "Tab", "Tab", "Shift+Tab", "ArrowLeft"])
      await page.keyboard.press(key);
    assert.equal(await code(page), "if s:\n    x?\n    y");
    assert.equal(page.url(), address("minimax"));
    for (let presses = 0; presses < 20; presses++) await page.keyboard.press("Control+Z");
    assert.equal(await code(page), starter);

    await page.keyboard.press("Escape");
    await page.keyboard.press("Tab");
    assert.equal(await page.evaluate(() => document.activeElement.textContent), "Check");
  }));

test("Undo and Redo, by keyboard and by the browser's menu, are each draft's own", () =>
  visit("relatives", {}, async (page) => {
    const session = await page.context().newCDPSession(page);
    const menu = (command) =>
      session.send("Input.dispatchKeyEvent", { type: "rawKeyDown", commands: [command] });
    const [first, second] = [0, 1].map((index) => page.locator(BOX).nth(index));
    const both = async () => [await first.inputValue(), await second.inputValue()];
    const [, starter] = await both();
    for (const [box, text] of [
      [first, "mine"],
      [second, "one two"],
    ]) {
      await box.press("Control+A");
      await box.pressSequentially(text);
    }
    for (const [undo, redo] of [
      [() => second.press("Control+Z"), () => second.press("Control+Shift+Z")],
      [() => menu("undo"), () => menu("redo")],
    ]) {
      await undo();
      assert.deepEqual(await both(), ["mine", "one "]);
      for (let presses = 0; presses < 6; presses++) await undo();
      assert.deepEqual(await both(), ["mine", starter]);
      for (let presses = 0; presses < 6; presses++) await redo();
      assert.deepEqual(await both(), ["mine", "one two"]);
    }
    await second.blur();
    await menu("undo");
    assert.deepEqual(await both(), ["mine", "one two"]);

    await press(page.locator(".workbench").nth(1), "Reset");
    await choose(page, "Java");
    const java = await both();
    await second.press("Control+Z");
    assert.deepEqual(await both(), java);
    assert.equal(await page.innerText(".draft-notes .note"), "You also have a draft in Python.");
    await choose(page, "Python");
    await second.press("Control+Z");
    assert.deepEqual(await both(), ["mine", "one two"]);
  }));

test("on a phone, buttons indent, and a long line scrolls with its colours", () =>
  visit("minimax", { width: 360, hasTouch: true, isMobile: true }, async (page) => {
    await page.fill(BOX, "a");
    for (const [name, expected] of [
      ["Indent", "    a"],
      ["Indent", "        a"],
      ["Outdent", "    a"],
      ["Undo", "        a"],
      ["Redo", "    a"],
    ]) {
      await page.getByRole("button", { name, exact: true }).tap();
      assert.equal(await code(page), expected);
      assert(await holdsFocus(page));
    }
    await page.keyboard.press("End");
    await page.keyboard.type(" + 1".repeat(15));
    await page.waitForFunction(
      () =>
        document.querySelector(".sheet").scrollLeft > 100 &&
        document.querySelector(".sheet textarea").scrollLeft === 0,
    );
    assert(await page.$eval("main", (main) => main.scrollWidth <= main.clientWidth));
  }));

test("a line that is too long for the editor is signed before it is scrolled", () =>
  visit("minimax", { width: 360 }, async (page) => {
    for (const [text, sides] of [
      ["a", null],
      [`${"a".repeat(99)}\n`, "right"],
      ["a", null],
    ]) {
      await page.fill(BOX, text);
      assert.equal(await page.getAttribute(".editor .sheet", "data-more"), sides);
    }
  }));

test("the coloured copy lies exactly under the text that is typed, and beside its numbers", () =>
  visit("minimax", {}, async (page) => {
    await page.fill(BOX, "a = 1\n".repeat(12));
    const [copy, box, numbers] = await Promise.all(
      [".editor .copy", BOX, ".editor .numbers"].map((part) =>
        page.locator(part).first().boundingBox(),
      ),
    );
    assert.deepEqual(copy, box);
    assert.equal(numbers.y, box.y);
  }));

test("what is typed stays text", () =>
  visit("minimax", {}, async (page) => {
    const MARKUP = '<img src=x onerror="document.title = 1"> "</div>" # &amp;';
    for (const text of [MARKUP, MARKUP.repeat(300)]) {
      await page.fill(BOX, text);
      assert.equal(await page.textContent(".editor .copy"), `${text}\n`);
    }
  }));

test("a draft survives a reload, Back and a change of language, which is chosen once", () =>
  visit("minimax", {}, async (page) => {
    await page.fill(BOX, "# mine");
    await choose(page, "Rust");
    assert.match(await code(page), /todo!/);
    await page.fill(BOX, "// mine");
    await page.reload();
    assert.equal(await code(page), "// mine");
    await page.goto(address("relatives"));
    assert(
      (await page.$$eval(BOX, (boxes) => boxes.map((box) => box.value))).every((text) =>
        text.includes("todo!"),
      ),
    );
    await choose(page, "Python");
    assert(
      (await page.$$eval(BOX, (boxes) => boxes.map((box) => box.value))).every((text) =>
        text.includes("def "),
      ),
    );
    await page.goBack();
    assert.equal(await code(page), "# mine");
  }));

test("Reset can be undone, after a reload and after more typing", () =>
  visit("minimax", {}, async (page) => {
    const starter = await code(page);
    await page.fill(BOX, "# mine");
    await press(page, "Reset");
    assert.equal(await code(page), starter);
    await page.reload();
    await press(page, "Undo reset");
    assert.equal(await code(page), "# mine");
    await press(page, "Reset");
    await page.fill(BOX, "# newer");
    await openEarlierDraft(page);
    assert.equal(await code(page), "# mine");
    await press(page, "Open");
    assert.equal(await code(page), "# newer");
  }));

test("the memo can start from the reader's recursion, and says when there is none", () =>
  visit("memoization", {}, async (page) => {
    await page.fill(BOX, "# begun");
    await press(page, "Start from");
    assert.match(await warning(page), /can find no Python/);
    await page.goto(address("minimax"));
    await page.fill(BOX, "# recursion");
    await page.goto(address("memoization"));
    await press(page, "Start from");
    assert.equal(await code(page), "# recursion");
    await openEarlierDraft(page);
    assert.equal(await code(page), "# begun");
  }));

test("a second tab follows the first, and one that has not heard loses nothing", () =>
  visit("minimax", {}, async (page) => {
    const other = await page.context().newPage();
    await other.goto(address("minimax"));
    await other.fill(BOX, "# there");
    await page.waitForFunction((box) => document.querySelector(box).value === "# there", BOX);
    // A page hears nothing of what it stores itself.
    await page.evaluate(
      (key) =>
        localStorage.setItem(
          key,
          JSON.stringify({ version: 1, code: "# unheard", solved: false, earlier: [] }),
        ),
      KEY,
    );
    await page.fill(BOX, "# here");
    assert.deepEqual(JSON.parse(await stored(page)), {
      version: 1,
      code: "# here",
      solved: false,
      earlier: ["# unheard"],
    });
  }));

// The sample is frozen. A new format gets a new sample, and this one must still open.
test("drafts saved in version 1 open", () =>
  visit("minimax", {}, async (page) => {
    await store(page, JSON.parse(read("tests/browser/workbench-drafts-v1.json")));
    assert.equal(await code(page), "function margin(piles) {\n    return piles[0]; // naïve\n}\n");
    assert(!(await page.isVisible(".tick")));
    await openEarlierDraft(page);
    assert.equal(await code(page), "function margin(piles) {\n    return 0;\n}\n");
    await choose(page, "C++");
    assert.equal(await code(page), "");
    await page.goto(address("relatives"));
    assert.deepEqual(
      await page
        .locator(".tick:visible")
        .evaluateAll((ticks) => ticks.map((tick) => tick.closest(".workbench").dataset.problem)),
      ["vii"],
    );
    await choose(page, "Python");
    assert.equal(await code(page), "# Mine.\n");
  }));

test("a later edition's draft is left alone, and a damaged one is kept", () =>
  visit("minimax", {}, async (page) => {
    const newer = '{"version":2,"text":"# mine"}';
    await store(page, { [KEY]: newer });
    await page.fill(BOX, "# typed");
    assert.match(await warning(page), /later edition/);
    await choose(page, "Rust");
    await choose(page, "Python");
    assert.deepEqual([await code(page), await stored(page)], ["# typed", newer]);

    for (const damaged of [
      '{"version":1,"code":"# mi',
      "null",
      '{"version":1,"code":5,"solved":false,"earlier":[]}',
    ]) {
      await store(page, { [KEY]: damaged });
      assert.match(await warning(page), /damaged/);
      await page.fill(BOX, "# typed");
      assert.deepEqual(JSON.parse(await stored(page)).earlier, [damaged]);
    }
  }));

test("a browser that will not save says so, and the draft lasts for the visit", () => {
  const before = () => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, text) {
      if (key.startsWith("stone-game")) throw new DOMException("full", "QuotaExceededError");
      setItem.call(this, key, text);
    };
  };
  return visit("minimax", { before }, async (page) => {
    await page.fill(BOX, "# mine");
    assert.match(await warning(page), /will not save/);
    await choose(page, "Rust");
    await choose(page, "Python");
    assert.equal(await code(page), "# mine");
  });
});
