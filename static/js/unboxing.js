// A package shows one thing at a time, at the reader's pace. With animation off, all is laid out.
(() => {
  const main = document.getElementById("main");
  let revision;
  let shown = 0;
  let justFinished = false;

  const things = () => [...main.querySelectorAll(".table-sheet [data-thing]")];

  function update() {
    const bar = main.querySelector(".unboxing-next");
    if (!bar) return;
    const now = main.querySelector("#table").dataset.revision;
    if (now !== revision) [revision, shown] = [now, cueSettings.duration ? 0 : Infinity];
    const all = things();
    all.forEach((thing, n) => (thing.hidden = n >= shown));
    bar.hidden = shown >= all.length;
    bar.querySelector("b").textContent = all.length - shown;
  }

  main.addEventListener("click", (event) => {
    // The second half of a double click would land on the button that carries on.
    if (justFinished && event.detail > 1) return event.preventDefault();
    justFinished = false;
    const button = event.target.closest("[data-unbox]");
    if (!button) return;
    const all = things();
    const fresh = all.slice(shown, button.dataset.unbox === "all" ? undefined : shown + 1);
    shown += fresh.length;
    update();
    cueSound("card");
    fresh[0].scrollIntoView({ block: "nearest", behavior: cueSettings.calm ? "auto" : "smooth" });
    document.dispatchEvent(new CustomEvent("announce", { detail: fresh.map((thing) => thing.innerText).join(" ") }));
    justFinished = shown >= all.length;
    if (justFinished) (main.querySelector(".sheet-foot .primary:not([hidden])") ?? main.querySelector("#asked")).focus({ preventScroll: true });
  });
  main.addEventListener("table:after", update);
  addEventListener("DOMContentLoaded", update);
})();
