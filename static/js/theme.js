// Loaded before the first paint, so that a chosen theme never flashes the other one.
(() => {
  const root = document.documentElement;

  // The browser's own bar follows the chosen theme too.
  new MutationObserver(() => {
    for (const colour of document.querySelectorAll("meta[name=theme-color]")) {
      colour.media = colour.dataset.for === root.dataset.theme ? "all" : "not all";
    }
  }).observe(root, { attributeFilter: ["data-theme"] });

  try {
    const theme = localStorage.getItem("theme");
    if (theme) root.dataset.theme = theme;
  } catch {
    // Storage is blocked: follow the system.
  }
})();
