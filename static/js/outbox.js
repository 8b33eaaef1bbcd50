// Keeps taps and record entries on the phone until the site has dealt with them. It knows no rule:
// the site applies them once and in order, and words every question.
window.outbox = (() => {
  const AGAIN = 1500;
  const PATIENCE = 30000; // Longer than the site waits for a locked database.
  const PROBE_PATIENCE = 4000;
  const STRAY_TAP = 600; // A question can open under a thumb that is on its way to a city.
  const NOTE_LASTS = 8000;
  const part = (name) => document.getElementById(`outbox-${name}`);
  const root = document.getElementById("outbox");
  const { url, health, person, most } = root.dataset;
  const store = outboxStore(url, person);
  const sheet = part("sheet");
  const tell = (name, detail) => document.dispatchEvent(new CustomEvent(`outbox:${name}`, { detail }));
  const element = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });

  let trouble = ""; // "offline", "shut-out" or "failed"
  let answers = [];
  let askedAt = 0;
  const question = () => part("question").querySelector("[data-key]")?.dataset.key;

  function show() {
    const items = store.items();
    if (!items.length) {
      part("question").replaceChildren();
      answers = [];
    }
    const strangers = store.strangers().length > 0;
    const states = {
      waiting: items.length,
      asked: question(),
      unasked: items.length && !question(),
      strangers: strangers && !items.length,
      usual: store.isKept() && ["", "offline"].includes(trouble),
      unkept: !store.isKept(),
      full: items.length >= most,
      [trouble]: true,
    };
    for (const each of root.querySelectorAll("[data-when]")) each.hidden = !states[each.dataset.when];
    const labels = items.map((item) => item.label);
    root.querySelector("[data-count]").textContent = items.length;
    root.querySelector("[data-latest]").textContent = labels.slice(-3).join(" · ");
    part("list").replaceChildren(...labels.map((label) => element("li", label)));
    part("status").hidden = !(items.length || strangers);
    if (part("status").hidden) sheet.close();
    document.body.toggleAttribute("data-waiting", items.length > 0);
    document.body.toggleAttribute("data-behind", items.length > 0 && Boolean(trouble || question()));
    tell("changed");
  }

  function open() {
    if (!sheet.open && !session.covered()) sheet.showModal();
  }

  function note({ text, url: address }) {
    const line = element("p", `${text} `);
    if (address) line.append(Object.assign(element("a", part("notes").dataset.more), { href: address }));
    else setTimeout(() => line.remove(), NOTE_LASTS);
    line.addEventListener("click", () => setTimeout(() => line.remove()));
    part("notes").append(line);
  }

  function ask(html) {
    const before = question();
    if (before && html.includes(`data-key="${before}"`)) return;
    part("question").innerHTML = html;
    if (!question() || !store.items().length) return;
    askedAt = Date.now();
    if (!before) open(); // Whoever has put one question off is not stopped by each new form of it.
  }

  const request = (address, patience, options) =>
    fetch(address, { cache: "no-store", redirect: "error", signal: AbortSignal.timeout(patience), ...options });

  // True if something was dealt with, so that more may follow.
  async function deliver() {
    // While nothing gets through, items stay untried, and so Undo can simply take them out.
    if (!navigator.onLine || (trouble && (await request(health, PROBE_PATIENCE)).status !== 204)) throw new Error("offline");
    const items = store.items();
    for (const { id } of items) store.change(id, { tried: true });
    const aged = items.map((item) => ({ ...item, age: Math.max(0, Math.round((Date.now() - item.at) / 1000)) }));
    const response = await request(url, PATIENCE, {
      method: "POST",
      headers: { ...session.headers, "X-CSRFToken": session.token() },
      body: new URLSearchParams({ batch: JSON.stringify({ outbox: store.name(), person, items: aged, answers }) }),
    });
    if ([403, 404].includes(response.status)) throw new Error("shut-out");
    if (!response.ok) throw new Error([502, 503, 504].includes(response.status) ? "offline" : "failed");
    const reply = await response.json();
    trouble = "";
    for (const { id } of items) {
      if (reply.done.includes(id)) store.remove(id);
      else store.change(id, { tried: false });
    }
    tell("delivered", reply); // A page may take over a question that is about its own form.
    if (reply.notes.length) for (const old of part("notes").querySelectorAll("p:not(:has(a))")) old.remove();
    reply.notes.forEach(note);
    ask(reply.question);
    return !reply.question;
  }

  let busy = false;
  let wanted = false;
  let timer;
  async function flush() {
    wanted = true;
    if (busy) return;
    busy = true;
    clearTimeout(timer);
    while (wanted && store.items().length) {
      wanted = false;
      try {
        if (await deliver()) wanted = true;
      } catch ({ message }) {
        const before = trouble;
        trouble = ["shut-out", "failed"].includes(message) ? message : "offline";
        part("question").replaceChildren();
        if (trouble === "shut-out") await session.check();
        if (trouble !== "offline" && trouble !== before) open();
        wanted = false;
        timer = setTimeout(flush, trouble === "offline" ? AGAIN : 3 * AGAIN);
        tell("stalled");
      }
      show();
    }
    busy = false;
  }

  function add(item) {
    const added = store.items().length < most ? store.add(item) : null;
    show();
    if (!added) open();
    flush();
    return added;
  }

  function remove(id) {
    store.remove(id);
    show();
    flush();
  }

  root.addEventListener("click", ({ target }) => {
    const { answer, drop } = target.closest("button")?.dataset ?? {};
    if (answer && Date.now() - askedAt > STRAY_TAP) {
      answers.push(answer);
      part("question").replaceChildren();
      sheet.close();
      flush();
    }
    if (drop === "own") store.items().forEach(({ id }) => store.remove(id));
    if (drop === "strangers") store.removeStrangers();
    if (drop) show();
  });

  // Another tab has added something, or sent it. Either may be closed before it is done.
  addEventListener("storage", ({ key, oldValue, newValue }) => {
    if (key && !key.startsWith("outbox ")) return;
    show();
    if (!oldValue || !newValue) flush();
  });
  addEventListener("online", flush);
  document.addEventListener("visibilitychange", () => document.hidden || flush());
  addEventListener("DOMContentLoaded", () => {
    show();
    flush();
  });

  return { add, remove, open, flush, items: store.items };
})();
