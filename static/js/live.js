// Keeps a page in step with the other devices, and keeps what is entered while offline.
(() => {
  const EVERY = 1000;
  const POLL_PATIENCE = 5000;
  const TAP_PATIENCE = 10000;
  const REPEAT_PATIENCE = 30000; // Longer than the site waits for a locked database.
  const TRIES = 3; // A proxy may hang up on a large upload each time, while the polls get through.
  const TYPING = "textarea, select, input:not([type=checkbox], [type=radio], [type=range])";
  const main = document.getElementById("main");
  const sign = document.getElementById("connection");
  let offline = false;
  let busy = false; // The site said so, in place of its last answer.
  let waiting = null; // What to send when the connection is back.

  function report(connected) {
    offline = !connected;
    const send = connected && waiting;
    if (send) waiting = null;
    const state = (busy ? "busy" : "offline") + (waiting ? "-waiting" : "");
    for (const line of sign.children) line.hidden = connected || line.dataset.state !== state;
    // As a popover it can be seen above an open dialog.
    sign.togglePopover?.(offline);
    if (send) setTimeout(send);
  }

  // The first tap is the one that was meant; later ones were made on a page that stood still.
  function sendLater(send) {
    waiting ??= send;
    report(false);
  }

  // While a hosted site restarts, its proxy answers in its place. 507 is the site's own.
  const unreachable = (status) => status >= 502 && status !== 507;
  // Other scripts ride on the poll: they add headers to it, and read those of its reply.
  const tell = (name, detail) => document.dispatchEvent(new CustomEvent(`live:${name}`, { detail }));
  const shutOut = (status) => status === 403 || status === 404;
  // With 409 and 422 the site sends the form back. Any other error page must not replace it.
  // Nor must a proxy's own page, which can come with a 200.
  const refused = (status, text) =>
    (status >= 400 && status !== 409 && status !== 422) || (/<html/i.test(text) && !text.includes('id="connection"'));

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

  const inUse = (root) =>
    pressed ||
    halfFilled(root) ||
    (root.contains(document.activeElement) && document.activeElement.matches(TYPING)) ||
    root.querySelector("dialog[open], #cancel[form=move], [data-holds]");

  // Someone else may have signed in, and then come here from another tab or by going back.
  for (const type of ["visibilitychange", "pageshow"]) {
    addEventListener(type, () => setTimeout(() => !document.hidden && halfFilled(main) && session.check()));
  }

  let leaving = false;
  addEventListener("pageshow", () => (leaving = false));
  let posting = false;
  const undisturbed = () =>
    !(leaving || posting || waiting || session.covered() || inUse(main)) &&
    !main.querySelector(".errorlist, [data-refused], .htmx-request:not([hx-trigger^=every])");
  const parse = (html) => new DOMParser().parseFromString(html, "text/html");

  // htmx makes the polls. The table's is answered with the table, and any other page's with a stamp.
  const isPoll = (element) => element.matches("[hx-trigger^=every]");
  const pagePoll = document.getElementById("poll");
  let refreshing = false;

  async function refresh() {
    const address = location.href;
    const signal = AbortSignal.timeout(POLL_PATIENCE);
    const reply = await fetch(address, { headers: session.headers, cache: "no-store", signal });
    const page = parse(await reply.text());
    if (!undisturbed() || address !== location.href || reply.status >= 500) return;
    if (reply.redirected) return location.replace(reply.url);
    if (!reply.ok) return location.reload();
    pagePoll.dataset.seen = page.getElementById("poll").dataset.seen;
    morph.refresh(page);
  }

  async function hearFromPagePoll(xhr) {
    const { status } = xhr;
    if (unreachable(status) && !xhr.getResponseHeader("Database-Damaged")) return report(false);
    tell("answered", (name) => xhr.getResponseHeader(name));
    const sending = waiting;
    report(true);
    if (shutOut(status) && halfFilled(main)) return session.check();
    if (sending || refreshing || !undisturbed()) return;
    if (shutOut(status)) return location.reload();
    if (status !== 200 || !xhr.responseText || !pagePoll.dataset.seen) return;
    refreshing = true;
    await refresh().catch(() => {});
    refreshing = false;
  }

  // A tap says which revision it was made against, so a repeat of it cannot apply twice.
  const isTap = ({ elt, verb, formData }) => verb === "post" && elt.matches("form") && formData.has("revision");

  document.addEventListener("htmx:configRequest", (event) => {
    const { detail } = event;
    if (isTap(detail)) detail.timeout = detail.formData.has("again") ? REPEAT_PATIENCE : TAP_PATIENCE;
    if (!isPoll(detail.elt)) return;
    if (detail.elt === pagePoll && document.hidden) return event.preventDefault();
    detail.timeout = POLL_PATIENCE;
    tell("asking", detail.headers);
    const seen = detail.elt.closest("[data-seen]")?.dataset.seen;
    if (seen) detail.parameters.seen = seen;
    // A new name, setting or request can wait until a half-made move is done.
    if (detail.target.id === "table" && inUse(main)) detail.parameters.busy = "on";
  });

  document.addEventListener("htmx:beforeSwap", (event) => {
    const { detail } = event;
    const { status, response } = detail.xhr;
    if (detail.target === pagePoll) return event.preventDefault();
    if (!response && isPoll(detail.requestConfig.elt)) detail.shouldSwap = false; // no news
    if (refused(status, response) && (detail.requestConfig.verb === "post" || !shutOut(status))) {
      detail.shouldSwap = false;
    } else if (shutOut(status) && /^\s*<!doctype/i.test(response)) {
      detail.shouldSwap = false;
      if (halfFilled(document.body) || session.covered()) explainRefusal(status, response);
      else location.reload();
    } else if (isPoll(detail.requestConfig.elt)) {
      tell("answered", (name) => detail.xhr.getResponseHeader(name));
      const dialog = main.querySelector("dialog[open]");
      if (waiting || (dialog && halfFilled(dialog))) detail.shouldSwap = false;
    }
  });

  // htmx is silent when the server fails; a tap must never seem to have worked.
  const toast = document.getElementById("request-failed");
  function warn(advice = "") {
    toast.querySelector("[data-usual]").hidden = Boolean(advice);
    toast.querySelector("[data-advice]").textContent = `${advice} ${halfFilled(main) ? toast.dataset.kept : ""}`;
    toast.hidden = false;
    toast.togglePopover?.(true);
  }
  function stopWarning() {
    toast.togglePopover?.(false);
    toast.querySelector("[data-usual]").hidden = false;
    toast.querySelector("[data-advice]").textContent = "";
    toast.hidden = true;
  }
  toast.addEventListener("click", stopWarning);

  async function explainRefusal(status, text) {
    if ((!status || shutOut(status)) && (await session.check())) return stopWarning();
    if (status === 507) warn(text);
    else warn(session.explanation(text) || (status === 413 ? toast.dataset.tooLarge : ""));
  }

  document.addEventListener("htmx:afterRequest", ({ detail: { xhr, requestConfig } }) => {
    busy = Boolean(xhr.getResponseHeader("Busy"));
    if (!xhr.status) return;
    if (requestConfig.elt === pagePoll) return hearFromPagePoll(xhr);
    report(!unreachable(xhr.status));
    if (unreachable(xhr.status)) return;
    const failed = xhr.status >= 500 || (refused(xhr.status, xhr.responseText) && requestConfig.verb === "post");
    if (failed) explainRefusal(xhr.status, xhr.responseText);
    else if (!isPoll(requestConfig.elt)) stopWarning();
  });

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
      if (tap.verb === "post" && tap.elt.matches("form")) warn();
    });
  }

  function goTo(target) {
    const samePage = target.href.split("#")[0] === location.href.split("#")[0];
    leaving = true;
    location.assign(target);
    if (samePage && target.hash) location.reload();
  }

  async function post(form, address, body, tries = 1) {
    let reply, page;
    posting = true;
    form.ariaBusy = "true";
    try {
      reply = await fetch(address, { method: "POST", body, headers: { ...session.headers, "Page-Form": "on" } });
      page = await reply.text();
    } catch {
      reply = null;
    }
    posting = false;
    busy = Boolean(reply?.headers.has("Busy"));
    if (reply?.status !== 204) form.ariaBusy = null;
    if (!reply || unreachable(reply.status)) {
      if (busy || tries < TRIES) return sendLater(() => post(form, address, body, tries + 1));
      return explainRefusal(reply?.status, page ?? "");
    }
    if (refused(reply.status, page)) return explainRefusal(reply.status, page);
    if (reply.status !== 204) {
      history.replaceState(history.state, "", address);
      return morph.replace(parse(page));
    }
    const target = new URL(reply.headers.get("Location") ?? location.href, address);
    target.hash ||= address.hash;
    goTo(target);
    setTimeout(() => (form.ariaBusy = null), TAP_PATIENCE); // for a download, or coming back
  }

  // The browser would swap a form, and all that is typed in it, for whatever error came back.
  // So the page stays until the site has taken it. Forms are made to be sent twice without harm.
  addEventListener("submit", (event) => {
    const { target: form, submitter } = event;
    const attribute = (name) => submitter?.getAttribute(`form${name}`) ?? form.getAttribute(name);
    if (event.defaultPrevented || attribute("method") === "dialog") return;
    const posts = attribute("method") === "post";
    const typed = form.querySelector(".errorlist") || [...form.elements].some((field) => field.matches(TYPING) && changed(field));
    if (!(offline || (posts && (typed || "lan" in sign.dataset)))) {
      leaving = true;
      setTimeout(() => (leaving = false), TAP_PATIENCE); // a download leaves the page where it is
      return;
    }
    event.preventDefault();
    if (posting) return;
    const fields = new FormData(form); // which ignores a submitter before iOS 16.4
    if (submitter?.name) fields.append(submitter.name, submitter.value);
    const body = attribute("enctype") ? fields : new URLSearchParams(fields);
    const address = new URL(attribute("action") ?? "", location.href);
    const send = posts ? () => post(form, address, body) : () => form.requestSubmit(submitter);
    stopWarning();
    if (!offline) return send();
    waiting = send; // The form as it is now, in place of an earlier try.
    report(false);
  });

  // Following a link now would swap the page, and all that is typed in it, for an error.
  addEventListener("click", (event) => {
    const link = event.target.closest?.("a[href]:not([href^='#'])");
    if (!link || !offline || event.defaultPrevented) return;
    const unsaved = waiting || (halfFilled(main) && !main.querySelector("form[data-kept]"));
    if (navigator.serviceWorker?.controller && !unsaved) return; // It has a page to show.
    event.preventDefault();
    sign.animate({ scale: [1, 1.08, 1] }, matchMedia("(prefers-reduced-motion)").matches ? 0 : 300);
  });
})();
