// Ways to change how a loaded page looks, and to judge it, without loading it again.
import axe from "axe-core";

export const THEMES = ["light", "rust", "navy", "coal", "ayu"];

/** Waits until the fonts are in, and whatever watches sizes has had its turn. */
export const settle = (page) =>
  page.evaluate(async () => {
    const frame = () => new Promise(requestAnimationFrame);
    await frame();
    await document.fonts.ready;
    await frame();
    await frame();
  });

export const setTheme = (page, theme) =>
  page.$eval(`#mdbook-theme-${theme}`, (choice) => choice.click());

/** Makes the window a phone's, on which the sidebar is shut. */
export async function narrow(page, width) {
  await page.addStyleTag({ content: "* { transition: none !important; }" });
  await page.$eval("#mdbook-sidebar-toggle-anchor", (toggle) => toggle.checked && toggle.click());
  await page.setViewportSize({ width, height: 800 });
  await settle(page);
}

/** What axe finds wrong in the chapter, by all its rules or only some. mdBook's own sidebar would fail. */
export async function accessibilityFaults(page, runOnly) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  return page.evaluate(async (runOnly) => {
    const { violations } = await window.axe.run("main", {
      preload: false,
      resultTypes: ["violations"],
      ...(runOnly && { runOnly }),
    });
    return violations.map(
      ({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)} ${nodes[0].failureSummary}`,
    );
  }, runOnly);
}
