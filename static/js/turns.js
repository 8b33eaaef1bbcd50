// Playing together: whose turn it is, that this person is still here, and what they have missed.
(() => {
  const CALL_IN_EVERY = 15000;
  const A_REAL_BREAK = 45000;
  const missed = document.getElementById("missed");
  const table = () => document.getElementById("table");
  const together = () => "together" in table().dataset;
  const revision = () => Number(table().dataset.revision);
  // A reveal on the table belongs to the latest entry, and may not have been read to its end.
  const readUpTo = () => revision() - (table().querySelector(".unboxing") ? 1 : 0);

  async function showMissed(query) {
    const reply = await fetch(`${missed.dataset.url}?${query}`).catch(() => null);
    if (reply?.status !== 200) return;
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    if (missed.open) return missed.lastElementChild.before(...page.querySelectorAll(".unboxing"));
    missed.replaceChildren(...page.body.childNodes);
    missed.showModal();
  }

  let seen = revision(); // It stands still while the page is hidden.
  let unread = readUpTo();
  function callIn(leaving = false) {
    if (!together()) return;
    const body = new FormData(document.getElementById("move"));
    body.set("seen", seen);
    if (leaving) body.set("leaving", "on");
    fetch(missed.dataset.here, { method: "POST", body, keepalive: true }).catch(() => {});
  }

  // A reload asks for the page before it says goodbye, so the tab may know more than the site.
  function noteInThisTab() {
    try {
      sessionStorage.setItem(missed.dataset.url, JSON.stringify({ seen, at: Date.now() }));
    } catch {
      // Storage is blocked: what the site knows must do.
    }
  }

  function notedInThisTab() {
    try {
      return JSON.parse(sessionStorage.getItem(missed.dataset.url)) ?? {};
    } catch {
      return {};
    }
  }

  let hiddenAt = document.hidden ? 0 : null;
  const noted = notedInThisTab();
  const followedTo = Math.max(table().dataset.followedTo, noted.seen ?? 0);
  if (together() && followedTo < seen) {
    seen = unread = followedTo;
    hiddenAt = noted.at ?? 0;
  }

  // Where nobody is seated the site keeps no track of guests, so their device does.
  function isNewGuest() {
    const { game, turn } = missed.dataset;
    if (!game) return false;
    try {
      const known = localStorage.getItem(missed.dataset.url) === game;
      localStorage.setItem(missed.dataset.url, game);
      return !known && !together() && Number(turn) > 1;
    } catch {
      return false;
    }
  }
  if (isNewGuest()) showMissed("after=0&lines");

  function arrive() {
    if (together() && hiddenAt !== null) {
      showMissed(Date.now() - hiddenAt > A_REAL_BREAK ? `after=${seen}&lines` : `after=${unread}`);
    }
    [hiddenAt, seen, unread] = [null, revision(), readUpTo()];
    noteInThisTab();
    callIn();
  }

  if (!document.hidden) arrive();
  setInterval(() => document.hidden || callIn(), CALL_IN_EVERY);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) return arrive();
    hiddenAt = Date.now();
    noteInThisTab();
    callIn(true);
  });
  addEventListener("pagehide", () => hiddenAt === null && noteInThisTab());

  function wantsNotice(wanted) {
    try {
      if (wanted !== undefined) localStorage.setItem("notify", wanted ? "on" : "");
      return Notification.permission === "granted" && Boolean(localStorage.getItem("notify"));
    } catch {
      return false; // no storage, or no notifications
    }
  }

  let myTurn = "myTurn" in table().dataset;
  function announce() {
    const { dataset } = table();
    document.title = dataset.title;
    if ("myTurn" in dataset && !myTurn && !document.hasFocus() && wantsNotice()) {
      const body = document.getElementById("asked")?.textContent;
      try {
        new Notification(dataset.title, { body, tag: missed.dataset.url }).onclick = () => focus();
      } catch {
        // Some phones allow notifications only from an installed app.
      }
    }
    myTurn = "myTurn" in dataset;
    const button = document.getElementById("notify");
    if (!button) return;
    button.hidden = !(isSecureContext && "Notification" in window);
    button.setAttribute("aria-pressed", wantsNotice());
  }
  announce();

  document.addEventListener("click", async ({ target }) => {
    const again = target.closest?.("#read-again");
    if (again) showMissed(`after=0&always${"lines" in again.dataset ? "&lines" : ""}`);
    if (!target.closest?.("#notify")) return;
    wantsNotice(!wantsNotice() && (await Notification.requestPermission()) === "granted");
    announce();
  });

  // Another person's tap must not snatch away what this one is reading.
  document.addEventListener("carried-on", () => {
    const link = document.getElementById("follow-on");
    if (!link?.hidden) return;
    const button = document.getElementById("button-carry-on");
    link.hidden = false;
    if (button === document.activeElement) link.focus();
    button?.remove();
  });

  let polled = false;
  let reading = null;
  document.addEventListener("htmx:beforeSwap", ({ detail }) => {
    if (detail.target.id !== "table" || !detail.shouldSwap) return;
    const byOthers = detail.requestConfig.elt.matches("[hx-trigger^=every]");
    polled = byOthers && together();
    reading = (polled || (byOthers && table().dataset.bots)) && table().querySelector(".moment[open]");
  });

  document.addEventListener("htmx:afterSettle", ({ target }) => {
    if (target.matches("#table, #table-menu")) announce();
    if (target.id !== "table") return;
    if (reading) keep(reading);
    reading = null;
    if (hiddenAt !== null || revision() === seen) return;
    if (polled && (unread < seen || revision() > seen + 1)) showMissed(`after=${unread}`);
    [seen, unread] = [revision(), readUpTo()];
    noteInThisTab();
  });

  function keep(moment) {
    const copy = moment.cloneNode(true);
    for (const name of ["open", "data-show"]) copy.removeAttribute(name);
    copy.addEventListener("close", () => copy.remove());
    document.body.append(copy);
    copy.showModal();
  }
})();
