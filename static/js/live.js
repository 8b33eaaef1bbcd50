// Keeps a page in step with the other devices, and keeps what is entered while offline.
(() => {
  const EVERY = 1000;
  const POLL_PATIENCE = 5000;
  const TAP_PATIENCE = 10000;
  const TYPING = "textarea, select, input:not([type=checkbox], [type=radio], [type=range])";
  const main = document.getElementById("main");
  const sign = document.getElementById("connection");
  const { health, pulse } = sign.dataset;
  let { seen } = sign.dataset;
  let offline = false;
  let waiting = null; // What to send when the connection is back.

  function report(connected) {
    offline = !connected;
    const send = connected && waiting;
    if (send) waiting = null;
    for (const line of sign.children) {
      line.hidden = connected || "waiting" in line.dataset !== Boolean(waiting);
    }
    // As a popover it can be seen above an open dialog.
    sign.togglePopover?.(offline);
    if (send) setTimeout(send);
  }

  // The first tap is the one that was meant; later ones were made on a page that stood still.
  function sendLater(send) {
    waiting ??= send;
    report(false);
  }

  // While a hosted site restarts, its proxy answers in its place.
  const unreachable = (status) => status >= 502;
  async function ask(url, headers) {
    const reply = await fetch(url, { headers, cache: "no-store", signal: AbortSignal.timeout(POLL_PATIENCE) });
    if (unreachable(reply.status)) throw new Error("The site is down.");
    return reply;
  }
  // Other scripts ride on the poll: they add headers to it, and read those of its reply.
  const tell = (name, detail) => document.dispatchEvent(new CustomEvent(`live:${name}`, { detail }));
  const shutOut = (status) => status === 403 || status === 404;

  function changed(field) {
    if (field.matches("[type=checkbox], [type=radio]")) return field.checked !== field.defaultChecked;
    if (!field.options) return field.value !== field.defaultValue;
    const first = [...field.options].findIndex((option) => option.defaultSelected);
    return field.selectedIndex !== Math.max(first, field.options.length ? 0 : -1);
  }

  const halfFilled = (root) =>
    [...root.querySelectorAll("input, textarea, select")].some(
      (field) => field.form?.method !== "get" && changed(field),
    );

  let pressed = false;
  addEventListener("pointerdown", () => (pressed = true), true);
  for (const type of ["pointerup", "pointercancel", "contextmenu", "blur"]) {
    addEventListener(type, () => (pressed = false), type !== "blur");
  }

  const inUse = () =>
    pressed ||
    halfFilled(main) ||
    (main.contains(document.activeElement) && document.activeElement.matches(TYPING)) ||
    main.querySelector("dialog[open], .errorlist, [data-refused], [data-holds], .htmx-request:not([hx-trigger^=every])");

  // Finds an element's counterpart in the new content: by id, by what it says, or else by order.
  function counterpart(old) {
    const label = (each) =>
      each.getAttribute("href") ?? each.querySelector("summary")?.textContent ?? each.textContent;
    const kin = () => [...main.getElementsByTagName(old.tagName)];
    const alike = () => kin().filter((each) => label(each) === label(old));
    const [amongAlike, amongKin] = [alike().indexOf(old), kin().indexOf(old)];
    return () => document.getElementById(old.id) ?? alike()[amongAlike] ?? kin()[amongKin];
  }

  // The map keeps its own zoom and focus.
  function replaceContent(page) {
    const { scrollX, scrollY } = window;
    const kept = [];
    const keep = (old, restore) => kept.push([counterpart(old), restore]);
    for (const old of main.querySelectorAll(":not(svg *)")) {
      const { scrollLeft, scrollTop, open } = old;
      if (old.matches("details")) keep(old, (next) => (next.open = open));
      if (scrollLeft || scrollTop) keep(old, (next) => next.scrollTo(scrollLeft, scrollTop));
      if (old === document.activeElement && !old.closest(".chart")) {
        keep(old, (next) => next.focus({ preventScroll: true }));
      }
    }
    main.replaceChildren(...page.getElementById("main").childNodes);
    htmx.process(main);
    htmx.trigger(main, "htmx:load");
    for (const [find, restore] of kept) {
      const next = find();
      if (next) restore(next);
    }
    scrollTo({ left: scrollX, top: scrollY, behavior: "instant" });
    document.title = page.title;
    for (const name of document.querySelectorAll(".campaign-name")) {
      name.textContent = page.querySelector(".campaign-name").textContent;
    }
  }

  let leaving = false;
  addEventListener("pageshow", () => (leaving = false));
  const undisturbed = () => !leaving && !waiting && !inUse();

  async function refresh() {
    const address = location.href;
    const reply = await ask(address);
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    if (!undisturbed() || address !== location.href || reply.status >= 500) return;
    if (reply.redirected) return location.replace(reply.url);
    if (!reply.ok) return location.reload();
    seen = page.getElementById("connection").dataset.seen;
    replaceContent(page);
  }

  async function poll() {
    const following = pulse && seen;
    const headers = {};
    tell("asking", headers);
    let reply;
    try {
      reply = await ask(following ? `${pulse}?seen=${seen}` : health, headers);
    } catch {
      return report(false);
    }
    tell("answered", (name) => reply.headers.get(name));
    const sending = waiting;
    report(true);
    if (sending || !undisturbed()) return;
    if (shutOut(reply.status)) location.reload();
    else if (reply.status === 200) await refresh().catch(() => {});
  }

  // The table polls through htmx, which must not cross with a tap.
  async function keepPolling() {
    if (!document.hidden && !document.getElementById("table")) await poll();
    setTimeout(keepPolling, pulse || offline ? EVERY : 5 * EVERY);
  }
  setTimeout(keepPolling, EVERY);

  const isPoll = (element) => element.matches("[hx-trigger^=every]");
  // A tap says which revision it was made against, so a repeat of it cannot apply twice.
  const isTap = ({ elt, verb, formData }) => verb === "post" && elt.matches("form") && formData.has("revision");

  document.addEventListener("htmx:configRequest", ({ detail }) => {
    if (isTap(detail)) detail.timeout = TAP_PATIENCE;
    if (!isPoll(detail.elt)) return;
    detail.timeout = POLL_PATIENCE;
    tell("asking", detail.headers);
    const table = document.getElementById("table");
    detail.parameters.seen = table.dataset.seen;
    // A new name, setting or request can wait until a half-made move is done.
    const typing = table.contains(document.activeElement) && document.activeElement.matches(TYPING);
    if (pressed || typing || halfFilled(table) || table.querySelector("dialog[open], #cancel[form=move]")) {
      detail.parameters.busy = "on";
    }
  });

  document.addEventListener("htmx:beforeSwap", ({ detail }) => {
    if (shutOut(detail.xhr.status) && /^\s*<!doctype/i.test(detail.xhr.response)) {
      detail.shouldSwap = false;
      location.reload();
    } else if (isPoll(detail.requestConfig.elt)) {
      tell("answered", (name) => detail.xhr.getResponseHeader(name));
      const dialog = main.querySelector("dialog[open]");
      if (waiting || (dialog && halfFilled(dialog))) detail.shouldSwap = false;
    }
  });

  document.addEventListener("htmx:afterRequest", ({ detail: { xhr } }) => xhr.status && report(!unreachable(xhr.status)));

  for (const type of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
    document.addEventListener(type, ({ detail: { requestConfig: tap, xhr } }) => {
      if (xhr.status && !unreachable(xhr.status)) return;
      if (isTap(tap)) {
        const values = new FormData();
        for (const [name, value] of tap.formData) values.append(name, value);
        values.set("again", "on");
        return sendLater(() => htmx.ajax("post", tap.path, { source: tap.elt, values }).catch(() => {}));
      }
      report(false);
      if (tap.verb === "post" && tap.elt.matches("form")) document.getElementById("request-failed").hidden = false;
    });
  }

  // A plain form leaves the page only once the site has answered, and so is posted only once.
  let cleared = null;
  addEventListener("submit", (event) => {
    const { target: form, submitter } = event;
    if (event.defaultPrevented || form.method === "dialog") return;
    if (form === cleared || !(offline || "lan" in sign.dataset || !navigator.onLine)) {
      leaving = true;
      setTimeout(() => (leaving = false), TAP_PATIENCE); // a download leaves the page where it is
      return;
    }
    event.preventDefault();
    const send = () => {
      cleared = form;
      form.requestSubmit(submitter);
      cleared = null;
    };
    const asking = !waiting && !offline;
    waiting = send;
    if (asking) ask(health).then(() => report(true), () => report(false));
    else if (offline) report(false);
  });

  // Following a link now would swap the page, and all that is typed in it, for an error.
  addEventListener("click", (event) => {
    const link = event.target.closest?.("a[href]:not([href^='#'])");
    if (!link || !offline || event.defaultPrevented) return;
    event.preventDefault();
    sign.animate({ scale: [1, 1.08, 1] }, matchMedia("(prefers-reduced-motion)").matches ? 0 : 300);
  });
})();
