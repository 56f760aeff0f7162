// Keeps a name such as max upright. CSS cannot tell it from a single letter.

for (const name of document.querySelectorAll("mi")) {
  if (name.textContent.length > 1) name.setAttribute("mathvariant", "normal");
}
