// Points at the next tap of a guided turn, and shows the first lesson that this device has not read.
(() => {
  const main = document.getElementById("main");
  const KEY = "lessons-read";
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

  function point() {
    for (const old of main.querySelectorAll("[data-pointed]")) {
      old.removeAttribute("data-pointed");
      old.removeAttribute("aria-describedby");
    }
    const selector = document.getElementById("guided-step")?.dataset.points;
    const target = selector && main.querySelector(selector);
    if (!target) return;
    target.setAttribute("data-pointed", "");
    target.setAttribute("aria-describedby", "guided-words");
    if (target.dataset.place) target.dispatchEvent(new Event("chart:reveal", { bubbles: true }));
    else target.scrollIntoView({ block: "nearest", inline: "nearest" });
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

  function update() {
    teach();
    point();
  }
  main.addEventListener("htmx:afterSettle", ({ target }) => target.id === "table" && update());
  addEventListener("DOMContentLoaded", update);
})();
