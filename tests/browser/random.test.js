// Presses controls at random, on a page with a board, a trace and two workbenches.
// After each, nothing that the reader made may have gone, or changed unasked.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { copyOfBook, launch, read } from "./support.js";

const SEED = 877;
const ACTIONS = 200;
/** These buttons go on or back within a game or a trace, so they may replace its latest state. */
const STEPS = /^(Take .*|Undo|First|Previous|Next|Last|Check)$/;
const ROWS = ["3 7 2 3", "1 2", "5 3 4 5 9 1", "1.00E+09", "4 x"];

const visit = await launch();

/** The one-page book has every script. Under another name, it mounts its workbenches too. */
function bookWithEveryWidget() {
  const book = copyOfBook();
  const workbenches = read("book/relatives.html")
    .match(/<div class="workbench".*?>/g)
    .slice(0, 2);
  const widgets = [
    '<div class="board" data-row="4 8 3 1 9 6">',
    '<div class="trace" data-row="3 7 2" data-view="table">',
    ...workbenches,
  ];
  const main = `<main><h1 id="top">Widgets</h1>${widgets.map((tag) => `${tag}</div>`).join("")}</main>`;
  writeFileSync(
    join(book, "widgets.html"),
    read("book/print.html")
      .replace(/<main>[^]*<\/main>/, () => main)
      .replace("window.print", "Boolean"),
  );
  return book;
}

/** Picks items by Park and Miller's generator. */
function chooser(state) {
  return (items) => {
    state = (state * 48271) % 2147483647;
    return items[state % items.length];
  };
}

/** Run in the page: every control that may be used, and the widget that it is in. */
function findControls() {
  for (const drawer of document.querySelectorAll("details")) drawer.open = true;
  const leavesThePage = (control) =>
    control.closest(".workbench") && /^(Check|Download|Copy the)/.test(control.textContent);
  const all = [...document.querySelectorAll("main .widget :is(textarea, select, button:enabled)")];
  window.controls = all.filter((control) => control.checkVisibility() && !leavesThePage(control));
  return window.controls.map((control, index) => {
    const host = control.closest(".board, .trace, .workbench");
    const { exercise, languages = "[]" } = host.dataset;
    const key = exercise
      ? `draft:${exercise}:${host.querySelector("select").value}`
      : { board: "board:perfect", trace: "trace:table" }[host.classList[0]];
    return {
      index,
      key,
      tag: control.localName,
      name: control.ariaLabel ?? control.textContent,
      starters: JSON.parse(languages).map(({ starter }) => starter),
    };
  });
}

/** Run in the page: presses a button, picks one of a menu's first two items, or goes to a box. */
function use([index, item]) {
  const control = window.controls[index];
  if (control.localName === "button") return control.click();
  if (control.localName === "textarea")
    return control.closest(".entry") ? (control.focus(), control.select()) : control.focus();
  control.selectedIndex = item % control.length;
  control.dispatchEvent(new Event("change"));
}

/** Uses a control, and names what was done. */
async function act(page, { index, tag, name, starters }, pick, number) {
  await page.evaluate(use, [index, pick([0, 1])]);
  if (tag !== "textarea") return tag === "select" ? "choose" : name;
  const isEditor = starters.length > 0;
  const keys = isEditor
    ? pick([[], [], ["Control+Z"], Array(4).fill("Control+Z"), ["Control+Shift+Z"]])
    : pick([[], ["Enter"]]);
  if (!isEditor || keys.length === 0)
    await page.keyboard.insertText(isEditor ? ` w${number}` : pick(ROWS));
  for (const key of keys) await page.keyboard.press(key);
  return isEditor ? "edit" : "enter";
}

function assertDraftIsKept(before, after, action, starters) {
  const [old, now] = [before, after].map((text) => JSON.parse(text));
  const wasTyped = action === "edit" || !old.code.trim() || starters.includes(old.code);
  for (const code of wasTyped ? old.earlier : [old.code, ...old.earlier])
    assert([now.code, ...now.earlier].includes(code), code);
}

function assertStatesAreKept(key, before, after, action) {
  const states = (store) =>
    [store[key], ...(store[`${key}:earlier`]?.split("\n") ?? [])].filter(Boolean);
  const [latest, ...earlier] = states(before);
  for (const state of earlier) assert(states(after).includes(state), state);
  if (!latest || states(after).includes(latest)) return;
  // Bob's game opens with Alice's move, which is not the reader's.
  const { random, moves, you } = JSON.parse(latest);
  if (random && moves.length === (you === "bob" ? 1 : 0)) return;
  const start = (state) => ({ ...JSON.parse(state), moves: "", step: 0 });
  assert.match(action, STEPS, `${latest} has gone`);
  assert.deepEqual(start(after[key]), start(latest));
}

test(`${ACTIONS} random actions lose nothing`, () =>
  visit("widgets", { book: bookWithEveryWidget() }, async (page) => {
    const pick = chooser(SEED);
    const storage = () => page.evaluate(() => ({ ...localStorage }));
    const seen = new Set();
    for (let number = 1, before = await storage(); number <= ACTIONS; number++) {
      if (number % 70 === 0) await page.reload();
      const controls = await page.evaluate(findControls);
      // A box is used more often than any one button.
      const control = pick(
        controls.flatMap((one) => Array(one.tag === "textarea" ? 4 : 1).fill(one)),
      );
      const { key, starters } = control;
      const own = `stone-game:${key}`;
      const action = await act(page, control, pick, number);
      const after = await storage();

      const others = (store) =>
        Object.entries(store).filter(
          ([name]) =>
            name.startsWith("stone-game:") &&
            ![own, `${own}:earlier`, "stone-game:language"].includes(name),
        );
      assert.deepEqual(
        others(after).sort(),
        others(before).sort(),
        `action ${number}, ${action} in ${key}`,
      );
      if (starters.length === 0) assertStatesAreKept(own, before, after, action);
      else if (before[own]) assertDraftIsKept(before[own], after[own], action, starters);
      seen.add(action);
      before = after;
    }
    for (const action of [
      "edit",
      "enter",
      "choose",
      "Undo",
      "Reset",
      "Open",
      "Restart",
      "Next",
      "Copy link",
    ])
      assert(seen.has(action), `${action} was never tried`);
  }));
