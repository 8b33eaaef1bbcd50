// Steps through a replay. Each step is fetched as a table, which table-cues.js animates.
(() => {
  const BETWEEN_STEPS = 500; // after the cues, while it plays
  const TO_READ = 1300; // for a step with no cues
  const KEYS = { ArrowLeft: "back", ArrowRight: "on", ArrowUp: "turn-back", ArrowDown: "turn-on", Home: "first", End: "last" };
  const byId = (id) => document.getElementById(id);
  const [main, controls, slider, play] = ["main", "replay-controls", "replay-slider", "replay-play"].map(byId);
  let stops, last, shown;
  let wanted; // Quick presses count from here, though no reply has come yet.
  let [playing, loading, animating] = [false, false, false];
  let timer, addressTimer;

  const TARGETS = {
    first: () => 0,
    "turn-back": () => stops.findLast((stop) => stop < wanted) ?? 0,
    back: () => Math.max(wanted - 1, 0),
    on: () => Math.min(wanted + 1, last),
    "turn-on": () => stops.find((stop) => stop > wanted) ?? last,
    last: () => last,
  };

  function showControls() {
    slider.value = slider.defaultValue = wanted; // A changed field would put off the page's refresh.
    controls.toggleAttribute("data-holds", Boolean(playing || loading || animating || addressTimer));
    play.setAttribute("aria-pressed", playing);
    for (const button of controls.querySelectorAll("[data-go]")) {
      button.setAttribute("aria-disabled", TARGETS[button.dataset.go]() === wanted);
    }
  }

  // One request at a time, as each names the parts that the page holds. The latest wish follows it.
  async function go(step, { animated = true } = {}) {
    wanted = step;
    if (loading || step === shown) return showControls();
    loading = true;
    showControls();
    const query = new URLSearchParams(animated ? { step, shown } : { step });
    const request = { source: controls, target: "#table", swap: "morph settle:0" };
    await htmx.ajax("get", `${location.pathname}?${query}`, request).catch(() => {});
    loading = false;
    showControls();
    if (wanted !== step) return go(wanted, { animated: false });
    if (shown === step) return goOn(TO_READ);
    wanted = shown; // There was no answer.
    pause();
  }

  function goOn(after) {
    clearTimeout(timer);
    if (!playing || loading || animating) return;
    if (shown === last) return pause();
    timer = setTimeout(() => go(shown + 1), after * (cueSettings.duration || 1));
  }

  function pause() {
    playing = false;
    clearTimeout(timer);
    showControls();
  }

  function toggle() {
    if (playing) return pause();
    playing = true;
    if (wanted === last) return go(0);
    showControls();
    goOn(0);
  }

  function press(name) {
    pause();
    go(TARGETS[name](), { animated: name !== "last" });
  }

  main.addEventListener("cues:playing", () => {
    animating = true;
    showControls();
  });
  main.addEventListener("cues:ended", () => {
    animating = false;
    showControls();
    goOn(BETWEEN_STEPS);
  });

  main.addEventListener("table:after", ({ target: table }) => {
    const { revision, stage, explainUrl } = table.dataset;
    if (Number(revision) === shown) return; // What was kept back has been applied.
    shown = Number(revision);
    slider.setAttribute("aria-valuetext", stage);
    byId("explanation").dataset.url = explainUrl;
    table.querySelector(".replay-told").scrollTop = 0;
    const told = [...table.querySelectorAll(".replay-told li")].map((line) => line.textContent);
    byId("announcer").textContent = [...told, stage].join(" ");
    keepAddress();
  });

  // Safari allows only so many changes of the address in a row.
  function keepAddress() {
    clearTimeout(addressTimer);
    addressTimer = setTimeout(() => {
      history.replaceState(history.state, "", byId("table").dataset.address);
      addressTimer = null;
      showControls();
    }, 150);
  }

  play.addEventListener("click", toggle);
  controls.addEventListener("click", ({ target }) => {
    const name = target.closest("[data-go]")?.dataset.go;
    if (name) press(name);
  });
  slider.addEventListener("input", () => {
    const step = slider.valueAsNumber;
    pause();
    go(step, { animated: false });
  });
  main.addEventListener("click", ({ target }) => target.closest("[data-opens], [data-explain], [data-place]") && pause());
  document.addEventListener("visibilitychange", () => document.hidden && pause());

  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
    const scrolls = /Up|Down|Home|End/.test(key) && target.matches(".replay-told, .table-log");
    if (key === " " && !target.closest("button, a")) toggle();
    else if (KEYS[key] && !scrolls) press(KEYS[key]);
    else return;
    event.preventDefault();
  });

  // Again after each refresh, as a game under way gains and loses moves.
  function readPage() {
    const { revision, stage, explainUrl } = byId("table").dataset;
    stops = controls.dataset.stops.split(" ").map(Number);
    last = stops.at(-1);
    shown = wanted = Number(revision);
    slider.setAttribute("aria-valuetext", stage);
    byId("explanation").dataset.url = explainUrl;
    showControls();
  }
  main.addEventListener("htmx:load", ({ target }) => target === main && readPage());
  readPage();
})();
