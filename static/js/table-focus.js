// Every tap replaces the table, and with it whatever had the focus. This finds it a new place.
(() => {
  const main = document.getElementById("main");
  const one = (selector) => main.querySelector(selector);
  const STOPS = {
    map: () => one(".m-sheet [tabindex='0'][data-lit]") ?? one(".m-sheet"),
    move: () => one("#asked"),
  };

  function goTo(stop, options) {
    if (stop === "map") main.dataset.tab = "map";
    STOPS[stop]()?.focus(options);
  }

  document.addEventListener("click", (event) => {
    const link = event.target.closest?.("[data-skip-to]");
    if (!link) return;
    event.preventDefault();
    goTo(link.dataset.skipTo);
  });

  const nameOf = (control) => control.dataset.explain ?? (control.value || control.ariaLabel);
  let lost = null;
  main.addEventListener("htmx:beforeSwap", ({ detail }) => {
    if (detail.target.id !== "table" || !detail.shouldSwap) return;
    const from = document.activeElement;
    const polled = detail.requestConfig.elt.matches("[hx-trigger^=every]");
    // Another person's move must leave this one where they were.
    lost = main.contains(from) && { name: polled && nameOf(from), polled };
  });

  main.addEventListener("htmx:afterSettle", ({ target }) => {
    if (target.id !== "table" || !lost) return;
    const quietly = { preventScroll: true };
    const adrift = () => document.activeElement === document.body;
    const asksPlace = one("#map-tap").dataset.draft && one("[data-lit]");
    const onMap = document.activeElement.closest(".chart");
    if (lost.name && adrift()) {
      const controls = [...main.querySelectorAll("button, input, [aria-label]")];
      controls.find((each) => nameOf(each) === lost.name && each.checkVisibility())?.focus(quietly);
    }
    // A place that needs more said about it, such as which card to pay with, leads off the map.
    if (adrift() || (onMap && !lost.polled && !asksPlace && one("#cancel, .table-sheet"))) goTo("move", quietly);
    lost = null;
  });
})();
