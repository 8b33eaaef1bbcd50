// The game table. Every rule is checked by the server; this only saves taps and round trips.
(() => {
  const main = document.getElementById("main");
  const one = (selector) => main.querySelector(selector);
  const all = (selector, root = main) => [...root.querySelectorAll(selector)];

  function on(type, selector, handle) {
    main.addEventListener(type, (event) => {
      const element = event.target.closest(selector);
      if (element && element !== main) handle(element, event);
    });
  }

  on("click", "[data-place][data-lit]", ({ dataset: { place } }, event) => {
    event.preventDefault(); // so that it is not explained as well
    const row = one(`[data-row="${place}"]`);
    if (row) return row.querySelector("[data-step='1']").click();
    const button = one("#map-tap");
    const draft = new URLSearchParams(button.dataset.draft);
    draft.set(button.dataset.slot, place);
    button.value = draft;
    button.click();
  });

  // The second half of a double click, or a held key, must not answer the question that follows.
  // An action can be taken twice in this way, as its button is still the same.
  const MOVES_ON = ".sheet-foot .button, .dock-end .button, dialog .button";
  const shown = () => `${one("#table").dataset.revision} ${Boolean(one("dialog[open]"))}`;
  let first = {};
  main.addEventListener(
    "click",
    (event) => {
      const button = event.target.closest(`${MOVES_ON}, [type=submit]`);
      const click = { name: button?.id || button?.value, at: shown() };
      if (event.detail === 1) first = click;
      if (event.detail < 2 || !button) return;
      if (click.name === first.name && (click.at === first.at || !button.matches(`${MOVES_ON}, .chooser *`))) return;
      event.preventDefault();
      event.stopPropagation();
    },
    { capture: true },
  );
  on("keydown", MOVES_ON, (_button, event) => event.repeat && event.key === "Enter" && event.preventDefault());

  // Further taps are dropped until the reply comes, so a slow one needs a sign.
  main.addEventListener("htmx:beforeSend", ({ detail: { elt, xhr } }) => {
    if (elt.matches("[hx-trigger^=every]")) return;
    const timer = setTimeout(() => main.toggleAttribute("data-waiting", true), 600);
    xhr.addEventListener("loadend", () => {
      clearTimeout(timer);
      main.removeAttribute("data-waiting");
    });
  });

  on("click", "[data-dismiss]", (note) => note.remove());
  on("animationend", "[data-dismiss]", (note, { animationName }) => {
    if (animationName === "fade-away") note.remove();
  });

  on("click", "[data-shift]", (button) => {
    const item = button.closest("li");
    if (button.dataset.shift === "up") item.previousElementSibling?.before(item);
    else item.nextElementSibling?.after(item);
    button.focus();
  });

  on("click", "[data-spread]", ({ dataset: { spread } }) => {
    const rows = all("[data-row]");
    for (const row of rows) row.querySelector("input").value = row.dataset[spread] ?? 0;
    rows[0].dispatchEvent(new Event("input", { bubbles: true }));
  });

  function checkForms() {
    const counter = one("#cubes-left");
    if (counter) {
      const { total, left, over, exact } = counter.dataset;
      const gap = all("[data-row] input").reduce((rest, input) => rest - Number(input.value), total);
      counter.value = gap ? `${gap > 0 ? left : over} ${Math.abs(gap)}` : exact;
      counter.classList.toggle("off", gap !== 0);
    }
    for (const form of all("[data-sets]")) {
      const ticked = all(":checked", form).map((box) => box.value).sort().join();
      form.querySelector("button").disabled = !form.dataset.sets.split(" ").includes(ticked);
    }
  }
  main.addEventListener("input", checkForms);
  checkForms();

  // Ticking one card more than is allowed lets go of the first.
  on("change", "[data-most] [type=checkbox]", (box) => {
    const others = all(":checked", box.form).filter((other) => other !== box);
    if (box.checked && others.length >= Number(box.form.dataset.most)) others[0].checked = false;
  });

  document.addEventListener("keydown", (event) => {
    if (document.querySelector("dialog[open]") || event.target.matches("input, select")) return;
    if (event.key === "Escape") one("#cancel")?.click();
    if (event.key === "z" && (event.ctrlKey || event.metaKey)) one("#undo-button")?.click();
  });

  // The menu is fetched when it is opened, and again whenever the game moves on behind it.
  const menu = one("#table-menu");
  const loadMenu = () =>
    htmx.ajax("get", menu.dataset.src, { source: document.body, target: menu, swap: "morph settle:0" }).catch(() => {});
  on("click", "[data-opens=table-menu]", async (_button, event) => {
    event.stopPropagation(); // or it would be opened empty
    await loadMenu();
    // Without a connection, the last one must do. Its forms say which revision they were made for.
    if (menu.firstElementChild && !menu.open) menu.showModal();
  });
  menu.addEventListener("close", () => all("form", menu).forEach((form) => form.reset()));

  main.addEventListener("htmx:afterSwap", ({ target, detail }) => {
    if (target.id !== "table" || !menu.open) return;
    if (detail.requestConfig.elt.matches("[hx-trigger^=every]")) loadMenu();
    else menu.close();
  });

  main.addEventListener("htmx:afterSettle", ({ target }) => {
    if (target.id !== "table") return;
    checkForms();
  });
})();
