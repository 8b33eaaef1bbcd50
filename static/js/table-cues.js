// Plays the cues that come with each table. The table is applied at once and takes the next tap;
// only what would give a draw away is kept back, until the cues end or are skipped.
(() => {
  const main = document.getElementById("main");
  const tray = document.getElementById("cue-tray");
  const one = (selector) => main.querySelector(selector);
  const PANELS = [".table-title", "#gauges", ".table-situation", ".table-crew", ".in-force"]; // These stay as they were.
  const TO_READ = "dialog.moment, .log-note"; // These wait, even if another move overtakes theirs.
  const TO_WAIT = `${TO_READ}, dialog[data-show], .map-notes > *`;
  let player;
  let keptBack = false;
  let frozen = false; // The dock is kept too, as the sheet in its place would tell how the draw ends.
  let finishing = null; // { watched }, while what was kept back is applied
  let unread = [];

  function playerFor(chart) {
    if (player?.stage.chart === chart) return player;
    player = new CuePlayer(chart, tray);
    player.addEventListener("gauge", ({ detail }) => moveGauge(detail));
    player.addEventListener("shown", coverNewCards);
    player.addEventListener("ended", ({ detail }) => finish(detail));
    return player;
  }

  main.addEventListener("table:before", ({ target: table, detail: { next } }) => {
    const told = next.querySelector("#cues");
    told?.remove();
    if (finishing) {
      next.querySelector("#announcement")?.remove(); // It has been read out.
      if (finishing.watched) next.querySelector("ul.news")?.remove();
      return;
    }
    playerFor(one(".chart"));
    if (!told && next.dataset.revision !== table.dataset.revision) {
      [keptBack, unread] = [false, []]; // An undo: what is playing may never have happened.
      player.stop();
    }
    const cues = told && cueSettings.duration && !document.hidden ? JSON.parse(told.textContent) : [];
    player.add(cues);
    if (player.drawing) keepBack(table, next);
    else if (cues.length) next.querySelector("ul.news")?.remove();
  });

  main.addEventListener("table:after", () => {
    if (!finishing) {
      if (player.cues.some(({ text }) => text) && !one("#cue-tray")) one(".table-map").append(tray);
      player.play();
    } else {
      for (const note of unread.splice(0)) if (!one(TO_READ)) one(".table-map").append(note);
    }
    if (keptBack || finishing) coverNewCards();
    if (one("ul.news")) requestAnimationFrame(() => setTimeout(placeNews));
  });

  function keepBack(table, next) {
    keptBack = next.toggleAttribute("data-kept-back", true); // guide.js waits too
    frozen = table.matches(".with-dock") && next.matches(".with-sheet");
    const reading = [...next.querySelectorAll(TO_READ)];
    if (reading.length) unread = reading;
    for (const each of next.querySelectorAll(TO_WAIT)) each.remove();
    for (const selector of frozen ? [".table-bar"] : PANELS) {
      const [old, panel] = [table, next].map((each) => each.querySelector(selector));
      if (old) panel?.toggleAttribute("data-held", true);
    }
    if (!frozen) return;
    next.className = table.className;
    const panels = [...table.querySelectorAll(":scope > :is(.table-situation, .table-crew, .table-dock)")];
    next.querySelector(".table-sheet").replaceWith(...panels.map((each) => each.cloneNode(true)));
  }

  function finish(how) {
    const applies = keptBack;
    keptBack = frozen = false;
    if (applies) {
      finishing = how;
      try {
        morph.again();
      } finally {
        finishing = null;
      }
    }
    coverNewCards();
  }

  // The dock is up to date, so its new cards wait until they have turned, and its question until the end.
  function coverNewCards() {
    const ids = player.cues.filter(({ deck }) => deck === "player").map(({ card }) => card.id);
    const coming = (card) => ids.includes(new URLSearchParams(card.dataset.explain ?? card.value).get("card"));
    for (const card of main.querySelectorAll(".table-dock .pick")) card.classList.toggle("cue-coming", coming(card));
    one(".dock-head")?.classList.toggle("cue-coming", player.drawing);
    one(".dock-choices")?.classList.toggle("cue-dimmed", player.drawing);
    one(".chart").classList.toggle("cue-drawing", player.drawing);
  }

  function moveGauge({ gauge, value }) {
    const number = one(`[data-gauge=${gauge}] b`);
    if (!number || !keptBack) return;
    number.closest("[data-part]")?.removeAttribute("data-part"); // It is no longer what the site sent.
    const text = [...number.childNodes].find((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
    text.data = text.data.replace(/\d+/, value);
    number.querySelectorAll(".pip").forEach((pip, n) => pip.classList.toggle("filled", n < value));
    player.animate(number, { transform: ["scale(1.7)", "none"] }, 600);
  }

  // The note that stands in for cues goes to the half of the map in which less has happened.
  function placeNews() {
    const { y, height } = one(".m-sheet").viewBox.baseVal;
    const sides = [...main.querySelectorAll("[data-pulse]")].map((place) => Math.sign(y + height / 2 - player.stage.pointOf(place).y));
    one(".map-notes").classList.toggle("below", sides.reduce((sum, side) => sum + side, 0) > 0);
  }

  const skip = () => player?.stop();

  // A control does its work as well. Anywhere else, a tap only skips.
  const CONTROLS = "button, a, input, label, select, textarea, summary, [data-lit]";
  main.addEventListener(
    "click",
    (event) => {
      const { target } = event;
      if (!player?.drawing || event.detail > 1 || target.closest("dialog, [data-zoom], [data-tab]:not(main)")) {
        if (frozen && event.detail > 1) event.preventDefault();
        return;
      }
      if (!frozen && target.closest(CONTROLS) && !target.closest(".pick.cue-coming")) return void setTimeout(skip);
      event.preventDefault();
      event.stopPropagation();
      skip();
    },
    { capture: true },
  );
  document.addEventListener("keydown", (event) => {
    if (!player?.drawing || event.repeat || event.target.closest("dialog, #chat")) return;
    if (["Shift", "Control", "Alt", "Meta"].includes(event.key)) return;
    if (event.key === "Escape" || (frozen && event.key !== "Tab")) {
      event.preventDefault();
      event.stopPropagation();
    }
    skip();
  }, { capture: true });
  document.addEventListener("visibilitychange", () => document.hidden && skip());

  // Before the request says which parts the page holds.
  document.addEventListener(
    "htmx:configRequest",
    ({ detail: { target, elt } }) => {
      if (target.id === "table" && !elt.matches("[hx-trigger^=every]")) skip();
    },
    { capture: true },
  );
})();
