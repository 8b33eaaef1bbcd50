// A tap may remove what had the focus, or turn it into something else. This finds it a new place.
(() => {
  const main = document.getElementById("main");
  const one = (selector) => main.querySelector(selector);
  const QUIETLY = { preventScroll: true };
  const STOPS = {
    map: () => one(".m-sheet [tabindex='0'][data-lit]") ?? one(".m-sheet"),
    move: () => one("#asked"),
  };

  function goTo(stop, options) {
    STOPS[stop]()?.focus(options);
  }

  document.addEventListener("click", (event) => {
    const link = event.target.closest?.("[data-skip-to]");
    if (!link) return;
    event.preventDefault();
    goTo(link.dataset.skipTo);
  });

  const nameOf = (control) => control.dataset.explain ?? (control.value || control.ariaLabel);
  const adrift = () => document.activeElement.matches("body, dialog:not([open]) *");
  let last = null;
  const note = (element) => (last = { id: element.id, name: nameOf(element) });
  main.addEventListener("focusin", ({ target }) => target.closest("dialog") || note(target));

  function goBack() {
    const { name } = last;
    const controls = [...main.querySelectorAll("button, input, [aria-label]")];
    controls.find((each) => name && nameOf(each) === name && each.checkVisibility?.())?.focus(QUIETLY);
    if (adrift()) goTo("move", QUIETLY);
  }

  let hadFocus = false;
  let polled = false;
  main.addEventListener("htmx:beforeSwap", ({ detail }) => {
    if (detail.target.id !== "table" || !detail.shouldSwap) return;
    hadFocus = Boolean(last) && main.contains(document.activeElement);
    polled = detail.requestConfig.elt.matches("[hx-trigger^=every]");
  });

  main.addEventListener("htmx:afterSettle", ({ target }) => {
    if (target.id !== "table" || !hadFocus) return;
    const focused = document.activeElement;
    const same = last.id || (polled && nameOf(focused) === last.name);
    if (!same && !focused.closest("dialog, .chart")) focused.blur();
    // Another person's move must leave this one where they were.
    if (polled) return adrift() && goBack();
    // The map keeps its own focus, unless the next question is asked elsewhere.
    const askedElsewhere = !one("[data-lit]") || (one(".chooser") && !one("#map-tap").dataset.draft);
    if (adrift() || (document.activeElement.closest(".chart") && askedElsewhere)) goTo("move", QUIETLY);
  });

  // What opened a dialog may have been replaced since.
  document.addEventListener("close", () => last && adrift() && goBack(), true);
})();
