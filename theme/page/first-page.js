// index.html is a copy of the first chapter. Firefox gives each file on disk a
// storage of its own, so a game begun on the copy would be missing from the
// page that the sidebar leads back to. There, go to that page at once.

if (
  location.protocol === "file:" &&
  location.pathname.endsWith("/index.html") &&
  navigator.userAgent.includes("Firefox")
) {
  const first = document.querySelector("#mdbook-sidebar a");
  if (first instanceof HTMLAnchorElement)
    location.replace(first.href + location.search + location.hash);
}
