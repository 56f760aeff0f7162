// A page with a word hidden in each way, and a verdict, whatever the chapters now say.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { copyOfBook } from "./support.js";

export const CODE = "// Folded:\nconst ZEBU: i64 = 1; // quagga\nfn main() {}\n";
export const VERDICT = `Right on all 308 rows, but that proves nothing.

Alice wins every row that 877 allows, so \`return true\` passes too. She can
lose on an odd count, and tie on an even total.

zeros:           right
huge piles:      gives false, not true, on [100000000, 781269134, 968255601,
                 300000000]
odd count:       gives true, not false, on [6, 2, 5, 2, 4]
`;

const FAR = '<p style="height: 2000px"></p>';
const CONTENT = `<h1 id="top">Top</h1><div class="language-choice"></div>
${FAR}<h2 id="hidden">Hidden</h2>${FAR}
<details><summary>Answer</summary><p id="inside">okapi ibex</p></details><p>ibex</p>${FAR}
<div class="block program folding"><div class="label"><b>Listing</b>
<span><a href="#top">src/linear.rs</a> + <a href="#top">examples/relatives_disguise.rs</a></span> <a href="#top">Open in the Playground</a></div>
<pre><code class="language-rust">${CODE.replace(/const.*\n/, '<span class="boring">$&</span>')}</code></pre></div>${FAR}
<figure><div class="frames"><div><p>first</p></div><div><p>tapir</p></div></div></figure>${FAR}
<div class="trace" data-row="1" data-view="table"><p>dugong</p></div>${FAR}<p>gnu</p>
<p data-only="java cpp">aurochs yak</p><p data-only="python">eland</p>
<details><summary>Answer</summary><p data-only="python">yak</p></details>
<div class="block verdict-output"><pre><code class="language-text">${VERDICT}</code></pre></div>`;

/** A copy of the book that has the page `sample`. */
export function bookWithSample() {
  const book = copyOfBook();
  const shell = readFileSync(join(book, "index.html"), "utf8");
  writeFileSync(
    join(book, "sample.html"),
    shell.replace(/<main>[^]*<\/main>/, () => `<main>${CONTENT}</main>`),
  );
  return book;
}
