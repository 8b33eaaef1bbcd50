// The one place where a reply is applied to the page. Idiomorph changes only what differs.
window.morph = (() => {
  const main = document.getElementById("main");
  const FIELDS = "input, select, textarea";
  // Attributes that the reader or a script has set, and that no reply knows of.
  const OWN = {
    open: "details",
    viewBox: "[data-ready] > .m-sheet",
    "aria-disabled": "[data-zoom]",
    ...Object.fromEntries(["style", "data-ready", "data-distant", "data-grabs", "data-dragging"].map((name) => [name, ".chart"])),
  };
  // These look after themselves.
  const APART = "#chat, #debrief, #outbox, #request-failed, #signed-out, #cue-tray, #m-stage";
  // These open or animate as they arrive, so they are never reused.
  const PASSING = "dialog[data-show], [data-dismiss], .m-pulse";

  const callbacks = {
    beforeNodeMorphed(old, next) {
      if (!(old instanceof Element)) return true;
      if (next.hasAttribute("data-held") || old.matches(APART)) return false;
      // What is typed into a field does not show in its markup.
      return !old.isEqualNode(next) || old.matches(FIELDS) || old.querySelector(FIELDS) !== null;
    },
    beforeNodeRemoved: (old) => !old.matches?.(APART),
    beforeAttributeUpdated: (name, element) => !(Object.hasOwn(OWN, name) && element.matches(OWN[name])),
  };
  const inside = (old, next) => Idiomorph.morph(old, [...next.childNodes], { morphStyle: "innerHTML", callbacks });

  // Another tab has switched the language. What no reply reaches would stay in the old one.
  function reloadsFor(language) {
    const other = Boolean(language) && language !== document.documentElement.lang;
    if (other) location.reload();
    return other;
  }

  // The table. A request names the parts that the page holds, and the reply leaves those empty:
  // see campaign/live/parts.py. Scripts hear of it by htmx:afterSwap and htmx:afterSettle.

  const inParts = (target) => target?.matches("#table, #chart");
  let sameQuestion = false; // A poll has brought a new name, seat or request, and no move.

  document.addEventListener("htmx:configRequest", ({ detail: { target, headers } }) => {
    if (!inParts(target)) return;
    headers["Parts-Held"] = [...target.querySelectorAll("[data-part]")].map(({ dataset }) => dataset.part).join(" ");
  });

  let again; // Applies the latest table once more, for a listener that kept some of it back.

  function applyToTable(table, next) {
    const tell = (name) => table.dispatchEvent(new CustomEvent(name, { bubbles: true, detail: { next } }));
    if (sameQuestion && table.dataset.revision !== next.dataset.revision) sameQuestion = false;
    tell("table:before");
    for (const old of table.querySelectorAll(sameQuestion ? PASSING : `${PASSING}, .sheet-body`)) old.remove();
    Idiomorph.morph(table, next, { callbacks });
    tell("table:after");
  }

  // htmx sends a button's value only if it has seen the button, so it is shown each as it is pressed.
  function introduce({ target }) {
    const button = target.closest?.("[type=submit][form]");
    if (button) htmx.process(button);
  }
  document.addEventListener("click", introduce, true);

  htmx.defineExtension("morph", {
    handleSwap(style, target, reply) {
      if (style !== "morph") return false;
      if (target.id === "table") applyToTable(target, reply.firstElementChild);
      else inside(target, reply);
      // Given the whole target, htmx would search every shape of the map, and every button.
      for (const each of target.querySelectorAll("[hx-get], [hx-post]")) htmx.process(each);
      return [];
    },
  });

  // Whether each part that a reply leaves out is still here. Another reply may have overtaken it.
  const complete = (html) =>
    [...html.matchAll(/<\w+ id="([^"]+)" data-part="([^"]+)" data-held>/g)].every(
      ([, id, digest]) => document.getElementById(id)?.dataset.part === digest,
    );

  // On the window, so that every other listener has had its say.
  addEventListener("htmx:beforeSwap", ({ detail }) => {
    const { target, serverResponse, requestConfig } = detail;
    if (!inParts(target) || !detail.shouldSwap) return;
    detail.shouldSwap = false; // htmx would look for the extension above the sender, which may be gone.
    if (target.id === "chart" && !requestConfig.elt.isConnected) return;
    if (reloadsFor(detail.xhr.getResponseHeader("Content-Language"))) return;
    if (!complete(serverResponse)) return void setTimeout(() => htmx.trigger(document.body, "table:poll"));
    sameQuestion = requestConfig.elt.matches("[hx-trigger^=every]");
    const apply = () =>
      htmx.swap(target, serverResponse, { swapStyle: "morph", settleDelay: 0 }, { contextElement: target, eventInfo: detail });
    if (target.id === "table") again = apply;
    apply();
  });

  // Other pages. Scripts hear of it by htmx:load.

  function loaded() {
    htmx.process(document.body);
    htmx.trigger(main, "htmx:load");
  }

  // The same page, as it is now.
  function refresh(page) {
    if (reloadsFor(page.documentElement.lang)) return;
    for (const selector of [".site-header", "#main"]) {
      const [old, next] = [document, page].map((each) => each.querySelector(selector));
      if (old && next) inside(old, next);
    }
    document.title = page.title;
    loaded();
  }

  // The page that answers a form, which may bring styles and scripts of its own.
  async function replace(page) {
    const running = new Set([...document.scripts].map(({ src }) => src));
    const added = [...page.scripts].filter(({ src }) => src && !running.has(src));
    for (const script of added) script.remove();
    const sheets = [...page.head.querySelectorAll("link[rel=stylesheet]")];
    await load(sheets.filter(({ href }) => ![...document.styleSheets].some((sheet) => sheet.href === href)));
    main.replaceChildren();
    inside(document.body, page.body);
    document.body.className = page.body.className;
    document.title = page.title;
    scrollTo({ top: 0, behavior: "instant" });
    main.focus({ preventScroll: true });
    await load(added);
    loaded();
  }

  function load(files) {
    const arrivals = files.map(({ localName, attributes }) => {
      const file = Object.assign(document.createElement(localName), { async: false }); // in order
      for (const { name, value } of attributes) file.setAttribute(name, value);
      document.head.append(file);
      return new Promise((done) => (file.onload = file.onerror = done));
    });
    return Promise.all(arrivals);
  }

  return { refresh, replace, again: () => again() };
})();
