// Solutions to type into a workbench, and a way to check one.

export const BOX = ".workbench textarea";

export const RIGHT = {
  Python: `def margin(piles):
    best = list(piles)
    for left in reversed(range(len(piles))):
        for right in range(left + 1, len(piles)):
            best[right] = max(piles[left] - best[right], piles[right] - best[right - 1])
    return best[-1]
`,
  JavaScript: `function margin(piles) {
  const best = [...piles];
  for (let left = piles.length - 1; left >= 0; left--)
    for (let right = left + 1; right < piles.length; right++)
      best[right] = Math.max(piles[left] - best[right], piles[right] - best[right - 1]);
  return best.at(-1);
}`,
  Rust: `fn margin(piles: &[i32]) -> i64 {
    let mut best: Vec<i64> = piles.iter().map(|&pile| pile.into()).collect();
    for left in (0..piles.len()).rev() {
        for right in left + 1..piles.len() {
            best[right] = (piles[left] as i64 - best[right]).max(piles[right] as i64 - best[right - 1]);
        }
    }
    best[piles.len() - 1]
}`,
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
  const workbench = document.querySelector(exercise ? `[data-exercise="${exercise}"]` : ".workbench");
  const [menu, box, result] = ["select", "textarea", ".result"].map((selector) => workbench.querySelector(selector));
  menu.value = [...menu.options].find(({ text }) => text === language).value;
  menu.dispatchEvent(new Event("change"));
  if (code) {
    box.value = code;
    box.dispatchEvent(new Event("input"));
  }
  workbench.querySelector(".actions .primary").click();
  await new Promise((resolve) => new MutationObserver(() => result.querySelector(".outcome") && resolve()).observe(result, { childList: true, subtree: true }));
  return result.innerText.replace(/\n+/g, "\n");
}

export const check = (page, language, code, exercise) => page.evaluate(checkInPage, [language, code, exercise]);
