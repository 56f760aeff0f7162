// A PDF keeps its links, and one to the reader's own disk or machine is of no use
// to anyone else. While printing, those are plain words. print.css gives the
// address of each of the rest.

(() => {
  /** @param {HTMLAnchorElement} link */
  function isLocal(link) {
    if (link.getAttribute("href")?.startsWith("#")) return false;
    return (
      !link.protocol.startsWith("http") || /^(localhost|127\.[\d.]+|\[::1\])$/.test(link.hostname)
    );
  }

  /** @type {Map<HTMLAnchorElement, string>} */
  const removed = new Map();
  addEventListener("beforeprint", () => {
    for (const link of [...document.links]
      .filter((link) => link instanceof HTMLAnchorElement)
      .filter(isLocal)) {
      removed.set(link, link.getAttribute("href") ?? "");
      link.removeAttribute("href");
    }
  });
  addEventListener("afterprint", () => {
    for (const [link, href] of removed) link.setAttribute("href", href);
    removed.clear();
  });
})();
