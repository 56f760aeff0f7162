// Opens the folds round whatever a link leads to, as only recent browsers do.

(() => {
  function open() {
    const target = document.getElementById(location.hash.slice(1));
    for (const fold of document.querySelectorAll("details")) {
      if (fold.open || !fold.contains(target)) continue;
      fold.open = true;
      target?.scrollIntoView();
    }
  }

  open();
  addEventListener("hashchange", open);
})();
