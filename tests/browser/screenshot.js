// Retakes the README's picture: the first page, with a game in progress.
import { join } from "node:path";
import { ROOT, address, launchChromium } from "./browsers.js";

const browser = await launchChromium();
try {
  const page = await browser.newPage({
    viewport: { width: 1100, height: 1000 },
    colorScheme: "light",
    reducedMotion: "reduce",
  });
  await page.goto(address("index"));
  await page.locator(".board .pile:enabled").first().click();
  await page.evaluate(() => document.fonts.ready.then(() => scrollTo(0, 0)));
  const { y, height } = await page.locator(".board").boundingBox();
  await page.screenshot({
    path: join(ROOT, "theme/screenshot.png"),
    clip: { x: 0, y: 0, width: 1100, height: y + height + 12 },
  });
} finally {
  await browser.close();
}
