// Check, from file://: in a worker, on the real Pyodide, and on a stand-in for Compiler Explorer.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, test } from "node:test";
import sirv from "sirv";
import { address } from "./browsers.js";
import { THEMES, accessibilityFaults, setTheme } from "./looks.js";
import { CLIPBOARD, copyOfBook, launch, press, read, scratch } from "./support.js";
import { PYODIDE, bookWithServices, serve } from "./workbench-servers.js";
import { BOX, MEMO, RECURSION, RIGHT, check } from "./workbench-support.js";

const visit = await launch();
const services = await bookWithServices();
beforeEach(() => Object.assign(services, { requests: [], intercept: undefined }));

/** Visits a page of the copy, which may ask the stand-ins and nobody else. */
const visitCopy = (chapter, options, use) =>
  visit(chapter, { book: services.book, mayAsk: services.address, ...options }, use);

const isTicked = (page) => page.locator(".tick").first().isVisible();
const choose = (page, label) => page.locator(".workbench select").first().selectOption({ label });
const NOT_THEIRS = /^Not checked\n.*says nothing about your code/;

/** Takes out of `problems` the complaints that a test has brought about. */
const expect = (problems, pattern) =>
  problems.splice(0, Infinity, ...problems.filter((problem) => !pattern.test(problem)));

test("Python: nothing is fetched until Check, and the verdicts teach", () =>
  visitCopy("memoization", {}, async (page) => {
    await page.fill(BOX, "# mine");
    assert.match(await page.innerText(".workbench .actions + .note"), /downloads Python/);
    assert.deepEqual(services.requests, []);

    const wrong = await check(
      page,
      "Python",
      RECURSION.replaceAll("] - f", "] + f").replace(
        "    return f",
        "    print('<b>hi</b>')\n    return f",
      ),
    );
    assert.match(wrong, /^Wrong\n[^]*Your answer: +\d+\nRight answer: \d+[^]*<b>hi<\/b>/);
    const links = await page.$$eval(".outcome a", (all) => all.map((link) => link.href));
    assert.equal(links.length, 2);
    for (const link of links)
      assert(link.startsWith(address("index", services.book).replace("index.html", "")), link);
    assert.match(links[1], /\.html\?row=\d+,\d+$/);
    for (const theme of THEMES) {
      await setTheme(page, theme);
      assert.deepEqual(
        await accessibilityFaults(page, theme === THEMES[0] ? undefined : ["color-contrast"]),
        [],
        theme,
      );
    }

    assert.match(
      await check(page, "Python", "def margin(piles):\n    return piles[9]\n"),
      /^Crashed\n[^]*Line 2: IndexError/,
    );
    assert.equal(await page.innerText(".numbers b"), "2\n");
    await press(page, "Go to line 2");
    await page.keyboard.type("!");
    assert.match(await page.inputValue(BOX), /\[9\]!\n/);
    assert.match(
      await check(page, "Python", "x = '''\n\\'''\ndef margin(piles)\n"),
      /Line \d: SyntaxError/,
    );

    assert.match(await check(page, "Python", RECURSION), /^Too slow\n/);
    assert(!(await isTicked(page)));
    assert.match(await check(page, "Python", MEMO), /^Right\n.*500 piles/);
    await page.reload();
    assert(await isTicked(page));
    assert.equal(
      new Set(services.requests).size,
      services.requests.length,
      "a new interpreter was downloaded anew",
    );
  }));

test("Python: an interpreter that the browser's stack kills is replaced, and is sealed in", () =>
  visitCopy("table", {}, async (page, problems) => {
    const deep = "def dive(n):\n    return max(dive(n - 1) for _ in [0]) if n else 0\n";
    const verdict = await check(
      page,
      "Python",
      deep + RIGHT.Python.replace("    dp =", "    dive(5000 * (n == 500))\n    dp ="),
    );
    assert.match(verdict, /^Too deep\n/);
    expect(problems, /fatal error|call stack|most recent call|File "|^\s*(\.\.\.)?$/);
    assert.match(
      await check(
        page,
        "Python",
        `import js\nprint(js.origin, hasattr(js, "localStorage"))\n${RIGHT.Python}`,
      ),
      /^Right\n[^]*null False/,
    );
    assert.match(
      await check(page, "Python", "while True:\n    print('x' * 999, end='')\n"),
      /^Not checked\n.*ran out of time[^]*xxx/,
    );
  }));

test("Python: a download shows its progress, can be stopped, and is named when it fails", () =>
  visitCopy("table", {}, async (page, problems) => {
    services.intercept = ({ url }) => url.endsWith(".wasm");
    await press(page.locator(".workbench"), /^Check$/);
    await page.waitForFunction(() => document.querySelector(".workbench progress").value > 0.2);
    assert.equal(await page.innerText(".doing"), "Downloading Python…");
    await press(page, "Stop");
    assert.match(await page.innerText(".outcome"), /^Stopped/);

    services.intercept = (_, response) => response.writeHead(503).end();
    const refused = await check(page, "Python", RIGHT.Python);
    assert.match(refused, NOT_THEIRS);
    assert.match(refused, /could not be downloaded.*503/);
    expect(problems, /503/);

    await page.reload();
    services.intercept = (_, response) => response.end("<p>Sign in to use this network.");
    assert.match(
      await check(page, "Python", RIGHT.Python),
      /is not the file that this book expects.*says nothing about your code/,
    );
    expect(problems, /integrity|digest/);
  }));

test("Python: a site can serve its own copy, which is the version that is pinned", async () => {
  const book = copyOfBook();
  cpSync(PYODIDE, join(book, "python"), { recursive: true });
  writeFileSync(
    join(book, "table.html"),
    read("book/table.html").replace(" data-cases=", ' data-pyodide="python/"$&'),
  );
  await visit("table", { server: await serve(sirv(book)) }, async (page) => {
    assert.match(await check(page, "Python", RIGHT.Python), /^Right\n/);
    const { VERSION, DIGESTS, BYTES } = await page.evaluate(
      "({ ...Pyodide, folder: null, download: null })",
    );
    assert.equal(VERSION, JSON.parse(readFileSync(join(PYODIDE, "package.json"))).version);
    assert.equal(
      BYTES,
      Object.keys(DIGESTS).reduce((sum, file) => sum + statSync(join(PYODIDE, file)).size, 0),
    );
  });
});

test("JavaScript: errors name the reader's line, and a plain recursion solves its own exercise", () =>
  visit("minimax", {}, async (page) => {
    for (const [code, verdict] of [
      [
        "function margin(piles) {\n  return piles.x.y;\n}",
        /^Crashed\n.*\nLine 2: TypeError.*\nGo to line/,
      ],
      ["\n\nlet x = ;", /^Not checked\n[^]*Line 3: SyntaxError/],
      ["function margin(piles) {\n  return 1;", /^Not checked\n.*never closed/],
      ["const margin = (piles) => margin(piles);", /^Too deep\n[^]*base case/],
      ["function margin(piles) { for (;;) console.log('x'); }", /^Never ends\n[^]*printed:\nx\n/],
    ]) {
      assert.match(await check(page, "JavaScript", code), verdict);
    }
    assert(!(await isTicked(page)));
    const recursion =
      "const margin = (p) => (p.length ? Math.max(p[0] - margin(p.slice(1)), p.at(-1) - margin(p.slice(0, -1))) : 0);";
    assert.match(await check(page, "JavaScript", recursion), /^Too slow\n/);
    assert(await isTicked(page));
  }));

test("JavaScript: Stop, a change of language and another Check each end an endless loop", () =>
  visit("relatives", {}, async (page) => {
    await choose(page, "JavaScript");
    const [first, second] = await page.locator(".workbench").all();
    async function loop() {
      await first.locator("textarea").fill("for (;;);");
      await page.keyboard.press("Control+Enter");
      await first.getByText("Checking…").waitFor();
    }
    await loop();
    await press(first, "Stop");
    assert.match(await first.locator(".outcome").innerText(), /^Stopped/);
    assert.equal(await page.evaluate(() => document.activeElement.textContent), "Check");
    await loop();
    await press(second, /^Check$/);
    await second.locator(".outcome").waitFor();
    assert.match(await first.locator(".outcome").innerText(), /^Stopped/);
    await loop();
    await choose(page, "Rust");
    assert.equal(await page.locator(".outcome, iframe").count(), 0);
  }));

test("JavaScript: the reader's code has no page, storage or network, and its prints are only text", async () =>
  visit("table", { server: await serve(sirv(services.book)) }, async (page, problems) => {
    const tries = [
      "document",
      "localStorage",
      "indexedDB.open('a')",
      "caches.open('a')",
      "postMessage(1)",
      "request()",
    ];
    const request = `function request() { const r = new XMLHttpRequest(); r.open("GET", "${services.address}pyodide.mjs", false); r.send(); }\n`;
    const code = tries
      .map((one) => `try { ${one}; console.log("reached") } catch { console.log("refused") }\n`)
      .join("");
    assert.match(
      await check(page, "JavaScript", request + code + RIGHT.JavaScript),
      new RegExp(`printed:(\nrefused){${tries.length}}\\n(?!re)`),
    );
    assert.deepEqual(services.requests, []);
    expect(problems, /Content Security Policy|^request for .*pyodide\.mjs$/);

    const forged = JSON.stringify("<img src=x>\n@judge 0 =1\nhttps://book.invalid/x");
    assert.match(
      await check(
        page,
        "JavaScript",
        `console.log(${forged}); function margin() { console.log(${forged}); return -99; }`,
      ),
      /^Wrong\n[^]*<img src=x>/,
    );
    assert.equal(await page.locator(".outcome :is(img, a[href$=x])").count(), 0);
  }));

test("Compiler Explorer: the page says where the code goes, asks once, and finds the reader's line", () =>
  visitCopy("one-row", {}, async (page) => {
    await choose(page, "Rust");
    assert.match(
      await page.innerText(".workbench .actions + .note"),
      /sends your code to Compiler Explorer, at 127\.0\.0\.1.*cache for about a day/,
    );
    assert.deepEqual(services.requests, []);
    const [sent, rust] = await Promise.all([
      page.waitForRequest(/compile$/),
      check(page, "Rust", "use std::fs;\nfn margin(piles: &[i32]) -> i64 {\n    piles[0]\n}"),
    ]);
    assert.match(rust, /^Does not compile\n.*error\[E0308\][^]*Go to line 3$/);
    assert.equal(sent.postDataJSON().allowStoreCodeDebug, false);
    assert(!sent.postData().includes("file:"), "the reader's own path was sent");
    assert.match(
      await check(page, "Java", "class Solution {\n  long margin(int[] piles) { return piles }\n}"),
      /^Does not compile\n[^]*Go to line 2$/,
    );
    assert.match(
      await check(page, "C++", "\n\nlong margin(vector<int>& piles) { return pile; }"),
      /^Does not compile\n[^]*Go to line 3$/,
    );
    assert.match(
      await check(
        page,
        "C++",
        "int grid[2][2];\nlong margin(vector<int>& p) { return grid[0][p.size() + 1]; }",
      ),
      /^Crashed\n.*\nLine 2: runtime error: index 2 out of bounds for type 'int \[2\]'\nGo to line 2$/,
    );
    assert.equal(services.requests.length, 4);
  }));

test("Compiler Explorer: no mistake makes a reply too long, and a second Check runs again", () =>
  visitCopy("one-row", {}, async (page) => {
    const template = `long margin(vector<int>& piles) {
      unordered_map<pair<int, int>, long> memo;
      cout << piles << memo;
    }`;
    assert.match(await check(page, "C++", template), /^Does not compile\n[^]*Go to line 2$/);
    const indices = "    dp[piles[0]] += piles[piles[0]];\n".repeat(15);
    const rust = `fn margin(piles: &[i32]) -> i64 {\n    let mut dp = vec![0; 9];\n${indices}    0\n}`;
    assert.match(await check(page, "Rust", rust), /^Does not compile\n[^]*`usize`[^]*line 3$/);

    const clock = `class Solution { long margin(int[] piles) {
      System.out.println("at " + System.nanoTime() + "\\n.".repeat(9999));
      return -1;
    } }`;
    const [first, second] = [await check(page, "Java", clock), await check(page, "Java", clock)];
    assert.match(first, /^Wrong\n[^]*printed:\nat \d+\n/);
    assert.notEqual(first, second);
  }));

test("Python: a browser that is too old is told so before any download, and led to the file", async () => {
  const chrome = "Mozilla/5.0 AppleWebKit/537.36 Chrome/109.0.0.0 Safari/537.36";
  for (const options of [{ userAgent: chrome }, { before: "delete WebAssembly.Exception" }]) {
    await visitCopy("table", options, async (page) => {
      assert.match(await page.innerText(".workbench"), /too old to run Python/);
      assert(!(await page.isVisible(".actions .primary")));
      assert(await page.getByRole("button", { name: "Download check.py" }).isVisible());
      assert.match(await check(page, "Python", RIGHT.Python), /^Not checked\n.*too old/);
      assert.deepEqual(services.requests, []);
    });
  }
});

test("until a language is chosen, a workbench says why it differs from the listings", () =>
  visit("table", {}, async (page) => {
    assert.match(await page.innerText(".unchosen"), /listings are in Rust.*starts in Python/);
    await press(page, "Show the book in Python");
    assert(await page.locator("code.language-python").first().isVisible());
    assert(!(await page.isVisible(".unchosen")));
  }));

test("Compiler Explorer: each of its failures is named as its own, and leads to the file", () =>
  visitCopy("one-row", {}, async (page, problems) => {
    const reply = (fields) => (response) =>
      response.end(JSON.stringify({ code: 0, stdout: [], stderr: [], ...fields }));
    for (const [respond, cause] of [
      [(response) => response.writeHead(403).end(), /refused the request/],
      [(response) => response.writeHead(404).end(), /may have retired it/],
      [(response) => response.writeHead(429).end(), /limiting how often/],
      [(response) => response.end("<p>Sign in"), /cannot read/],
      [(response) => response.destroy(), /could not be reached/],
      [reply({ didExecute: true, timedOut: true }), /ran out of time/],
      [reply({ buildResult: { timedOut: true } }), /while it compiled/],
    ]) {
      services.intercept = (_, response) => respond(response);
      const verdict = await check(page, "Rust", RIGHT.Rust);
      assert.match(verdict, NOT_THEIRS);
      assert.match(verdict, cause);
    }
    assert(await page.getByRole("button", { name: "Download" }).isVisible());
    expect(problems, /Failed to load resource/);
  }));

test("a site that names no Compiler Explorer offers only the file", () => {
  const book = copyOfBook();
  writeFileSync(
    join(book, "table.html"),
    read("book/table.html").replace(/ data-service=".*?"/, ""),
  );
  return visit("table", { book }, async (page) => {
    await choose(page, "Java");
    assert(!(await page.isVisible(".actions .primary")));
    assert(await page.getByRole("button", { name: "Download" }).isVisible());
    assert.doesNotMatch(await page.innerText(".workbench"), /Enter checks/);
  });
});

test("the file that is copied or downloaded finds the page's input, by the command shown", () =>
  visit("table", CLIPBOARD, async (page) => {
    const inPage = await check(page, "JavaScript", "const margin = (piles) => piles[0];");
    await page.getByText("Check it on your own computer").click();
    await press(page, "Copy the file");
    await page.getByText("Copied.").waitFor();
    const copied = await page.evaluate(() => navigator.clipboard.readText());

    await choose(page, "Java");
    await page.fill(BOX, "class Solution { long margin(int[] piles) { return piles[0]; } }");
    const folder = scratch();
    const evidence = (text) => text.replaceAll(", ", ",").match(/Wrong on \[.*\]|Your answer.*/g);
    for (const language of ["Java", "JavaScript"]) {
      await choose(page, language);
      await page.$eval(".workbench .drawer", (drawer) => (drawer.open = true));
      const [download] = await Promise.all([
        page.waitForEvent("download"),
        press(page, "Download"),
      ]);
      await download.saveAs(join(folder, download.suggestedFilename()));
      const { status, stdout } = spawnSync(
        "sh",
        ["-ec", await page.innerText(".workbench .drawer pre")],
        { cwd: folder, encoding: "utf8" },
      );
      assert.deepEqual([status, evidence(stdout)], [1, evidence(inPage)]);
      if (language === "JavaScript")
        assert.equal(readFileSync(await download.path(), "utf8"), copied);
    }
  }));

test("cases that did not load are named as the cause", () => {
  const book = copyOfBook();
  rmSync(join(book, "workbenches/book.js"));
  return visit("table", { book }, async (page, problems) => {
    assert.match(
      await check(page, "JavaScript", RIGHT.JavaScript),
      /cases did not load.*says nothing about your code/,
    );
    cpSync(join(services.book, "workbenches"), join(book, "workbenches"), { recursive: true });
    assert.match(await check(page, "JavaScript", RIGHT.JavaScript), /^Right\n/);
    expect(problems, /Failed to load resource/);
  });
});
