// Catching up: what was just entered ticks itself off, and a changed answer shows at once.
addEventListener("DOMContentLoaded", () => {
  const entered = document.querySelector("[data-entered]");
  // So that a later reload does not tick it again.
  if (document.getElementById("checklist")) history.replaceState(null, "", location.pathname);
  setTimeout(() => entered?.click());
});

document.addEventListener("change", ({ target }) => target.closest("[data-sends-itself]")?.requestSubmit());
