// On a phone the crew, the status and the whole list of actions open one at a time: see table-shapes.css.
(() => {
  const main = document.getElementById("main");

  function show(tab) {
    if (main.dataset.tab !== tab) main.dataset.tab = tab;
    for (const button of main.querySelectorAll("button[data-tab]")) button.ariaExpanded = button.dataset.tab === tab;
  }

  main.addEventListener("click", ({ target }) => {
    const tab = target.closest("button[data-tab]")?.dataset.tab;
    if (tab) show(main.dataset.tab === tab ? "map" : tab);
  });
  main.addEventListener("submit", ({ target }) => target.matches("#move, #suggest") && show("map"));

  // A chooser takes the place of the actions for a while. They come back as they were scrolled.
  let scrolled = null;
  main.addEventListener("scroll", ({ target }) => {
    if (target.matches(".actions")) scrolled = { left: target.scrollLeft, top: target.scrollTop };
  }, true);

  let offered = true;
  main.addEventListener("htmx:afterSwap", ({ target }) => {
    if (target.id !== "table") return;
    const actions = main.querySelector(".actions");
    if (actions && !offered && scrolled) actions.scrollTo(scrolled);
    offered = Boolean(actions);
    show(main.dataset.tab);
  });
  main.addEventListener("htmx:load", () => show(main.dataset.tab)); // A replay is refreshed as a whole.
  show("map");
})();
