// The figures: stepping through them, their words, and how they fit a page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { narrow, settle } from "./looks.js";
import { launch, load, press, read } from "./support.js";

const visit = await launch();
const PILES = [3, 7, 2, 3];

const spaced = (text) => text.replace(/\s+/g, " ").trim();
const words = async (page) => spaced(await page.locator("figure .frames > :visible").innerText());
const goTo = (page, step) => page.getByRole("slider", { name: "Step" }).fill(String(step - 1));
/** The text of whatever can be seen and matches `selector`, in a figure's picture. */
const drawn = (page, selector) =>
  page.locator(`figure .scene ${selector}:visible`).allTextContents();
const values = async (page) =>
  (await drawn(page, "text.maths")).filter((label) => label.includes("="));

test("a figure steps by button, arrow and slider, and stops at each end without turning the page", () =>
  visit("minimax", {}, async (page) => {
    const [figure, url, counts] = [page.locator("figure"), page.url(), []];
    const note = async () => counts.push(parseInt(await figure.locator(".count").innerText()));
    for (const name of ["Next", "Next", "Previous"]) await press(figure, name).then(note);
    for (const key of [
      "ArrowLeft",
      "ArrowLeft",
      "ArrowRight",
      "Tab",
      "Tab",
      "ArrowRight",
      "End",
      "ArrowRight",
      "Home",
    ]) {
      await page.keyboard.press(key).then(note);
    }
    assert.deepEqual(counts, [2, 3, 2, 1, 1, 2, 2, 2, 3, 23, 23, 1]);
    assert.equal(page.url(), url);
  }));

test("minimax's calls go down, and come back up with their working", () =>
  visit("minimax", {}, async (page) => {
    await goTo(page, 3);
    assert.match(await words(page), /^Bob tries the left pile, 7\. Call 3 is f\(2, 3\)\./);
    assert.deepEqual(await drawn(page, "text.maths"), ["f(0,3)", "f(1,3)", "f(2,3)"]);
    assert.deepEqual(await drawn(page, ".tag"), ["A3", "B7"]);

    await goTo(page, 6);
    assert.equal(
      await words(page),
      "Take left: p[2] − f(3, 3) = 2 − 3 = −1. Take right: p[3] − f(2, 2) = 3 − 2 = 1. So f(2, 3) = 1. Return it.",
    );
    assert.deepEqual(await values(page), ["= 3", "= 2", "f(2,3) = 1"]);
    assert.equal((await drawn(page, ".card.read")).length, 2);

    await goTo(page, 1);
    assert.deepEqual(await values(page), []);
  }));

test("the cache fills as calls return, and its hit stays marked", () =>
  visit("memoization", {}, async (page) => {
    const cache = async () => (await drawn(page, ".cell")).filter(Boolean).sort();
    const hits = async () => (await drawn(page, "text")).filter((label) => label === "hit").length;
    assert.deepEqual(await cache(), []);
    await goTo(page, 12);
    assert.deepEqual([await cache(), await hits()], [["1", "5", "6"], 0]);
    await goTo(page, 13);
    assert.match(await words(page), /A hit: the cache has f\(1, 2\) = 5/);
    assert.deepEqual([await drawn(page, ".cell.read"), await hits()], [["5"], 1]);
    await goTo(page, 20);
    assert.deepEqual([await cache(), await hits()], [["1", "4", "5", "5", "6", "−2"], 1]);
    assert.equal((await drawn(page, ".card.faded")).length, 2);
  }));

test("on paper, and without JavaScript, the recursion is one finished tree and the working of its returns", async () => {
  const still = async (page) => [
    await values(page),
    (await page.locator("figure .frames > :visible").allInnerTexts()).map(spaced),
  ];
  const printed = await visit("minimax", {}, async (page) => {
    await goTo(page, 4);
    await page.emulateMedia({ media: "print" });
    return still(page);
  });
  assert.deepEqual(await visit("minimax", { javaScriptEnabled: false }, still), printed);
  const [labels, frames] = printed;
  assert.equal(labels.length, 15);
  assert.equal(frames.filter((frame) => frame.startsWith("Take left")).length, 7);
  assert.match(frames[7], /^Alice’s margin is 5/);
});

test("all the frames of the recursion weigh less than 50 kB", () => {
  for (const chapter of ["minimax", "memoization"]) {
    const [{ length }] = /<figure>[^]*?<\/figure>/.exec(read(`book/${chapter}.html`));
    assert(length < 50_000, `${chapter}: ${length}`);
  }
});

for (const view of ["table", "one-row"]) {
  test(`the ${view} figure says what the trace says, word for word`, () =>
    visit(view, { javaScriptEnabled: false }, async (page) => {
      const Steps = load(["widget/words.js", "trace/steps.js"], "Steps");
      const traced = Steps.of(PILES).map((step) => Steps.working(PILES, step, view).join(" "));
      assert.equal(traced.length, 10);
      assert.deepEqual(
        (await page.locator(".trace .frames p").allTextContents()).map(spaced),
        traced.map(spaced),
      );
    }));
}

/** Runs in the page. What is wrong with the layout of any figure, in any of its frames. */
function layoutFaults() {
  const faults = new Set();
  const box = (element) => element.getBoundingClientRect();
  const sticksOut = (inner, outer) =>
    box(inner).left < box(outer).left - 1 || box(inner).right > box(outer).right + 1;
  const figures = [...document.querySelectorAll("figure")];
  for (const figure of figures) {
    const fault = (what) =>
      faults.add(`${figure.querySelector("figcaption").textContent.trim().slice(0, 30)}: ${what}`);
    const slider = figure.querySelector("[type=range]");
    const places = new Set();
    for (let step = 0; step <= Number(slider?.max ?? 0); step++) {
      if (slider) {
        slider.value = step;
        slider.dispatchEvent(new Event("input"));
        places.add(
          Math.round(box(figure.querySelector("button:last-of-type")).top - box(figure).top),
        );
      }
      for (const part of figure.querySelectorAll(".drawing, text, rect, p, p > span, li, button")) {
        const holder = part.ownerSVGElement ?? figure;
        if (box(part).width > 0 && sticksOut(part, holder))
          fault(`"${part.textContent}" sticks out`);
      }
      for (const mark of slider ? figure.querySelectorAll(".drawing .written") : []) {
        if (
          mark.checkVisibility({ visibilityProperty: true }) &&
          box(mark).width > 0 &&
          sticksOut(mark, figure)
        )
          fault(`step ${step} is out of view`);
      }
    }
    if (places.size > 1) fault("its buttons move");
    if (box(figure).width === 0) fault("it is not shown");
  }
  return figures.length > 0 ? [...faults] : ["there are no figures"];
}

for (const [width, textSize, scale] of [
  [320, 16, 0.75],
  [390, 24, 1.49],
]) {
  test(`every frame of every figure fits ${width} px with ${textSize} px text, at a size to match, and its buttons stay still`, () =>
    visit("print", { width, textSize }, async (page) => {
      // Alone, the figures are quick to lay out, and none is hidden by a widget.
      await page.$eval("main", (main) => main.replaceChildren(...main.querySelectorAll("figure")));
      await narrow(page, width);
      assert.deepEqual(await page.evaluate(layoutFaults), []);
      const scales = await page.$$eval(".drawing svg", (all) =>
        all.map((svg) => svg.getScreenCTM().a),
      );
      assert(Math.min(...scales) >= scale, `a label is ${Math.min(...scales)} of its size`);
      assert.equal(
        (await page.locator(".drawing[data-more]").count()) > 0,
        textSize > 16,
        "only large text makes a drawing scroll",
      );
    }));
}

test("on a phone with large text, each step of a tree is in view with its words and buttons", async () => {
  for (const chapter of ["minimax", "memoization"]) {
    await visit(chapter, { viewport: { width: 390, height: 660 }, textSize: 24 }, async (page) => {
      await settle(page);
      const hidden = await page.$eval("figure.stepped", (figure) => {
        const box = (element) => element.getBoundingClientRect();
        const next = figure.querySelector("button:last-of-type");
        next.scrollIntoView({ block: "end" });
        const bar = box(document.querySelector("#mdbook-menu-bar"));
        return Array.from({ length: figure.querySelector("[type=range]").max }, (_, step) => {
          next.click();
          const marks = [...figure.querySelectorAll(".drawing .written")].filter(
            (mark) => box(mark).width > 0,
          );
          const isCut = (mark, view) =>
            mark.top < Math.max(bar.bottom, view.top) || mark.bottom > view.bottom;
          return marks.some((mark) => isCut(box(mark), box(mark.closest(".drawing")))) ? step : [];
        }).flat();
      });
      assert.deepEqual(hidden, [], chapter);
    });
  }
});

test("a figure grows with the reader's text", async () => {
  const width = (textSize) =>
    visit("parity", { textSize }, (page) =>
      settle(page).then(() => page.$eval("figure svg", (svg) => svg.clientWidth)),
    );
  assert((await width(24)) > 1.4 * (await width(16)));
});
