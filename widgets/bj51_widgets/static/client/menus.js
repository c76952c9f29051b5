// A menu in the header closes at a click elsewhere, or at Escape.

function closeMenus(except) {
  for (const menu of document.querySelectorAll(".site-header details[open]")) {
    if (!menu.contains(except)) menu.open = false;
  }
}

addEventListener("click", (event) => closeMenus(event.target));
addEventListener("keydown", (event) => event.key === "Escape" && closeMenus(null));
