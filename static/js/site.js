// Behaviour shared by all pages. Listeners sit on the document, so htmx swaps need no rewiring.
(() => {
  const root = document.documentElement;

  function on(type, selector, handle) {
    document.addEventListener(type, (event) => {
      const element = event.target.closest?.(selector);
      if (element) handle(element, event);
    });
  }

  on("click", "[data-theme-toggle]", () => {
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    const theme = (root.dataset.theme ?? system) === "dark" ? "light" : "dark";
    root.dataset.theme = theme;
    try {
      // Switching back to the system's theme means following the system again.
      if (theme === system) localStorage.removeItem("theme");
      else localStorage.setItem("theme", theme);
    } catch {
      // Storage is blocked: the choice lasts for this page.
    }
  });

  on("click", "[data-print]", () => print());

  on("click", "[data-opens]", (opener, event) => {
    const dialog = document.getElementById(opener.dataset.opens);
    if (!dialog) return;
    event.preventDefault();
    if (!dialog.open) dialog.showModal();
  });

  on("click", "[data-closes]", (closer) => closer.closest("dialog")?.close());

  function onBackdrop(dialog, { target, clientX: x, clientY: y }) {
    const box = dialog.getBoundingClientRect();
    return target === dialog && (x < box.left || x > box.right || y < box.top || y > box.bottom);
  }

  // A drag that starts inside, such as selecting text, must not close the dialog.
  let pressedBackdrop = false;
  on("pointerdown", "dialog", (dialog, event) => {
    pressedBackdrop = onBackdrop(dialog, event);
  });
  on("click", "dialog:not([data-stays])", (dialog, event) => {
    if (pressedBackdrop && onBackdrop(dialog, event)) dialog.close();
  });
  on("keydown", "dialog[data-stays]", (_, event) => {
    if (event.key === "Escape") event.preventDefault();
  });

  const shown = new WeakSet();
  function showDialogs() {
    for (const dialog of document.querySelectorAll("dialog[data-show]")) {
      if (!shown.has(dialog) && !dialog.open) dialog.showModal();
      shown.add(dialog);
    }
  }
  showDialogs();
  for (const type of ["htmx:afterSettle", "htmx:load"]) document.addEventListener(type, showDialogs);

  // Whatever scrolls must take the focus, or Safari's keyboard cannot scroll it.
  function offerScrolling() {
    for (const box of document.querySelectorAll(".scrolls, .hand, .sheet-body, .sheet, .sheet section")) {
      const scrolls = box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight;
      if (scrolls && !box.querySelector("a, button, input")) box.tabIndex = 0;
    }
  }
  const afterPaint = () => requestAnimationFrame(() => setTimeout(offerScrolling)); // it measures
  for (const type of ["load", "resize", "htmx:afterSettle"]) addEventListener(type, afterPaint);

  on("click", ".stepper [data-step]", (button) => {
    const input = button.closest(".stepper").querySelector("input");
    const before = input.value;
    if (input.disabled) return;
    input.stepUp(Number(button.dataset.step));
    if (input.value === before) return;
    for (const type of ["input", "change"]) input.dispatchEvent(new Event(type, { bubbles: true }));
  });
})();
