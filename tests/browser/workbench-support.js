// Solutions to type into a workbench, and a way to check one.
import { read } from "./support.js";

export const BOX = ".workbench textarea";

/** The book's own. */
export const RIGHT = {
  Python: read("examples/translations/python/one_row.py"),
  JavaScript: read("examples/translations/javascript/one_row.js"),
  Rust: read("src/one_row.rs"),
};

export const RECURSION = `def margin(piles):
    def f(l, r):
        if l == r:
            return piles[l]
        return max(piles[l] - f(l + 1, r), piles[r] - f(l, r - 1))
    return f(0, len(piles) - 1)
`;

export const MEMO = RECURSION.replace("    def f", "    @cache\n    def f");

/**
 * Run in the page, by Playwright or Puppeteer: checks `code` in the first
 * workbench or that of `exercise`, and gives the verdict's text. With no code,
 * it checks the saved draft.
 */
export async function checkInPage([language, code, exercise]) {
  const workbench = document.querySelector(
    exercise ? `[data-exercise="${exercise}"]` : ".workbench",
  );
  const [menu, box, result] = ["select", "textarea", ".result"].map((selector) =>
    workbench.querySelector(selector),
  );
  menu.value = [...menu.options].find(({ text }) => text === language).value;
  menu.dispatchEvent(new Event("change"));
  if (code) {
    box.value = code;
    box.dispatchEvent(new Event("input"));
  }
  workbench.querySelector(".actions .primary").click();
  await new Promise((resolve) =>
    new MutationObserver(() => result.querySelector(".outcome") && resolve()).observe(result, {
      childList: true,
      subtree: true,
    }),
  );
  return result.innerText.replace(/\n+/g, "\n");
}

export const check = (page, language, code, exercise) =>
  page.evaluate(checkInPage, [language, code, exercise]);
