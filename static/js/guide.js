// Points at the next tap of a guided turn, and shows the first lesson that this device has not read.
(() => {
  const main = document.getElementById("main");
  const KEY = "lessons-read";
  const SIDEWAYS = matchMedia("(max-height: 28rem)");
  let read = [];
  try {
    read = localStorage.getItem(KEY)?.split(" ") ?? [];
  } catch {} // without storage, they are remembered until the page is left

  function remember(ids) {
    read = ids;
    try {
      localStorage.setItem(KEY, ids.join(" "));
    } catch {}
  }

  // Whoever plays by keyboard is taken to the next tap, once for each key. A held one takes no step.
  let byKey = false;
  main.addEventListener("pointerdown", () => (byKey = false));
  main.addEventListener("keydown", (event) => {
    byKey = event.key === "Enter" || event.key === " ";
    if (byKey && event.repeat && event.target.matches("[data-pointed]")) event.preventDefault();
  }, { capture: true });

  function point() {
    for (const old of main.querySelectorAll("[data-pointed]")) {
      old.removeAttribute("data-pointed");
      old.removeAttribute("aria-describedby");
    }
    const selector = document.getElementById("guided-step")?.dataset.points;
    const target = selector && main.querySelector(selector);
    if (!target || main.querySelector(".log-note")) return;
    target.setAttribute("data-pointed", "");
    target.setAttribute("aria-describedby", "guided-words");
    if (byKey) setTimeout(() => target.focus({ preventScroll: true })); // after table-focus.js
    byKey = false;
    main.querySelector(".actions")?.scrollTo(0, 0);
    if (!target.dataset.place) target.scrollIntoView({ block: "nearest", inline: "nearest" });
    const place = target.dataset.place ? target : main.querySelector("[data-place][data-active]");
    const reveal = () => place?.dispatchEvent(new Event("chart:reveal", { bubbles: true }));
    reveal();
    // On a phone held sideways, the whole map is too small to read beside a lesson.
    if (!main.querySelector("[data-zoom=fit][aria-disabled=true]") || !SIDEWAYS.matches) return;
    main.querySelector("[data-zoom=in]").click();
    reveal();
  }

  let announced = "";
  function teach() {
    const lessons = [...main.querySelectorAll("[data-lesson]")];
    const next = lessons.find(({ dataset }) => !read.includes(dataset.lesson));
    for (const lesson of lessons) lesson.hidden = lesson !== next;
    if (!next || announced === next.id) return;
    announced = next.id;
    document.dispatchEvent(new CustomEvent("announce", { detail: next.firstElementChild.textContent }));
  }

  main.addEventListener("click", ({ target }) => {
    if (target.closest("#lessons-switch[value=on]")) remember([]);
    const lesson = target.closest("[data-read]")?.closest("[data-lesson]");
    if (lesson) {
      remember([...read, lesson.dataset.lesson]);
      teach();
      main.querySelector("[data-lesson]:not([hidden]) button, #asked")?.focus({ preventScroll: true });
    }
    if (target.closest(".log-note")) setTimeout(point); // the step appears, and the map shrinks
  });

  // While cards turn over, the words stay as they were: the next ones would tell the outcome.
  // On the document, so that table-cues.js has had its say.
  document.addEventListener("table:before", ({ target: table, detail: { next } }) => {
    if (!next.hasAttribute("data-kept-back")) return;
    for (const lesson of next.querySelectorAll(".lesson")) lesson.remove();
    if (table.dataset.unmet) Object.assign(next.dataset, { unmet: table.dataset.unmet, new: table.dataset.new });
    const notes = table.querySelector(".dock-notes:has(.lesson)")?.cloneNode(true);
    if (!notes) return;
    notes.querySelector("[data-points]")?.removeAttribute("data-points");
    next.querySelector(".dock-notes")?.remove();
    next.querySelector(".table-dock")?.before(notes);
  });

  function update() {
    teach();
    point();
  }
  main.addEventListener("htmx:afterSettle", ({ target }) => target.id === "table" && update());
  addEventListener("DOMContentLoaded", update);
})();
