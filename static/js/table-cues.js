// Plays the cues that come with each table. The table is applied at once, but what would give
// a draw away is kept back, until the cues end or are skipped.
(() => {
  const main = document.getElementById("main");
  const tray = document.getElementById("cue-tray");
  const one = (selector) => main.querySelector(selector);
  const PANELS = [".table-title", "#gauges", ".table-situation", ".table-crew", ".table-dock", ".in-force", ".replay-who"]; // These stay as they were.
  const TO_READ = ["dialog.moment", ".log-note"]; // These wait, even if another move overtakes theirs.
  const TO_WAIT = `${TO_READ}, dialog[data-show], .map-notes > *`;
  let player;
  let keptBack = false;
  let frozen = false; // The layout is kept too, as a sheet in the dock's place would tell how the draw ends.
  let finishing = null; // { watched }, while what was kept back is applied
  let unread = {};
  let struck; // the place of the latest epidemic

  function playerFor(chart) {
    if (player?.stage.chart === chart) return player;
    player = new CuePlayer(chart, tray);
    player.addEventListener("gauge", ({ detail }) => moveGauge(detail));
    player.addEventListener("ended", ({ detail }) => finish(detail));
    player.addEventListener("ended", () => main.dispatchEvent(new Event("cues:ended")));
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
      [keptBack, unread] = [false, {}]; // An undo: what is playing may never have happened.
      player.stop();
    }
    const cues = JSON.parse(told?.textContent ?? "[]");
    if (told) struck = cues.findLast(({ kind }) => kind === "epidemic")?.place;
    if (cueSettings.duration && !document.hidden) player.add(cues);
    if (player.drawing) keepBack(table, next);
    else if (player.cues.length) next.querySelector("ul.news")?.remove();
  });

  main.addEventListener("table:after", () => {
    if (!finishing) {
      if (player.cues.some(({ text }) => text) && !one("#cue-tray")) one(".table-map").append(tray);
      player.play();
      if (player.running) main.dispatchEvent(new Event("cues:playing"));
    } else {
      for (const [selector, note] of Object.entries(unread)) if (!one(selector)) one(".table-map").append(note);
      unread = {};
    }
    markChart();
    if (one("ul.news")) requestAnimationFrame(() => setTimeout(placeNews));
  });

  function keepBack(table, next) {
    keptBack = next.toggleAttribute("data-kept-back", true); // guide.js waits too
    frozen = table.matches(".with-dock") && next.matches(".with-sheet");
    for (const selector of TO_READ) for (const note of next.querySelectorAll(selector)) unread[selector] = note;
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
    if (frozen) player.tray.close(); // A sheet leaves little room for the map.
    keptBack = frozen = false;
    if (applies) {
      finishing = how;
      try {
        morph.again();
      } finally {
        finishing = null;
      }
    }
    markChart();
  }

  function markChart() {
    one(".chart").classList.toggle("cue-drawing", player.drawing);
  }

  function moveGauge({ gauge, value }) {
    const number = one(`[data-gauge=${gauge}] b`);
    if (!number || !keptBack) return;
    number.closest("[data-part]")?.removeAttribute("data-part"); // It is no longer what the site sent.
    const text = [...number.childNodes].find((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
    text.data = text.data.replace(/\d+/, value);
    number.querySelectorAll(".pip").forEach((pip, n) => pip.classList.toggle("filled", n < value));
    player.animate(number, { transform: ["scale(1.25)", "none"] }, 600);
  }

  // The note that stands in for cues keeps clear of an epidemic, or else of most that has happened.
  function placeNews() {
    const middle = player.stage.chart.clientHeight / 2;
    const hit = player.stage.visit([]).filter(({ place: { dataset } }) => (struck ? dataset.place === struck : "pulse" in dataset));
    one(".map-notes").classList.toggle("below", hit.filter(({ y }) => y < middle).length > hit.length / 2);
  }

  const skip = () => player?.stop();

  // A control does its work as well. Anywhere else, a tap only skips.
  const CONTROLS = "button, a, input, label, select, textarea, summary";
  // These would answer a question that has not been shown.
  const answersBlind = (target) => frozen || target.closest(".table-dock, .table-crew, [data-lit]");
  let onlySkipped = false;
  function tap(event) {
    const { target, detail: count } = event;
    // The second half of a double click neither skips, nor presses what a skip has uncovered.
    if (count > 1 && !onlySkipped && !(player?.drawing && answersBlind(target))) return;
    if (count < 2) {
      onlySkipped = false;
      for (const note of main.querySelectorAll(".news")) note.remove();
      if (!player?.drawing || target.closest("dialog, [data-zoom], button[data-tab]")) return;
      if (target.closest(CONTROLS) && !answersBlind(target)) return void setTimeout(skip);
      onlySkipped = true;
      skip();
    }
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  main.addEventListener("click", tap, { capture: true });
  document.addEventListener("keydown", (event) => {
    if (!player?.drawing || event.repeat || event.target.closest("dialog, #chat")) return;
    if (["Shift", "Control", "Alt", "Meta"].includes(event.key)) return;
    if (event.key === "Escape" || (["Enter", " "].includes(event.key) && answersBlind(event.target))) {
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
