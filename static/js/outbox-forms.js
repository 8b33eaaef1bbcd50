// A form with data-queued goes through the outbox. One with data-after-outbox waits until it is empty.
(() => {
  const mine = new Set(); // the items that this page has added
  const here = () => location.pathname + location.search;
  const settle = () => document.querySelector("form[data-queued][aria-busy]")?.removeAttribute("aria-busy");

  document.addEventListener("submit", (event) => {
    const { target: form, submitter } = event;
    if (form.matches("[data-after-outbox]") && outbox.items().length) {
      event.preventDefault();
      outbox.open();
    }
    if (event.defaultPrevented || !form.matches("[data-queued]")) return;
    event.preventDefault();
    const data = new URLSearchParams(new FormData(form));
    if (submitter?.name) data.append(submitter.name, submitter.value);
    data.delete("csrfmiddlewaretoken");
    const [page, fields] = [form.getAttribute("action") ?? here(), data.toString()];
    const last = outbox.items().at(-1);
    if (last?.page === page && last.fields === fields) return outbox.flush(); // a second press
    const about = document.getElementById(submitter?.getAttribute("aria-describedby"));
    const named = [form.dataset.queued, submitter?.name && submitter.textContent, about?.textContent];
    const label = named.filter(Boolean).map((text) => text.trim().replace(/\s+/g, " ")).join(": ");
    form.setAttribute("aria-busy", "true");
    const item = outbox.add({ page, fields, label: label.slice(0, 200) });
    if (item) mine.add(item.id);
    else settle();
    form.toggleAttribute("data-kept", Boolean(item)); // so that live.js lets its reader leave
  });
  document.addEventListener("input", ({ target }) => target.form?.removeAttribute("data-kept"));

  async function showPage(html) {
    await morph.replace(new DOMParser().parseFromString(html, "text/html"));
    document.querySelector("[data-refused], .errorlist")?.scrollIntoView({ block: "nearest" });
  }

  document.addEventListener("outbox:stalled", settle);
  document.addEventListener("outbox:delivered", ({ detail: reply }) => {
    const [asked] = outbox.items().filter(({ id, page }) => id in reply.pages && page === here());
    const done = reply.done.filter((id) => mine.delete(id)).at(-1);
    if (asked) {
      showPage(reply.pages[asked.id]);
      reply.question = "";
      mine.delete(asked.id);
      outbox.remove(asked.id);
    } else if (done && !mine.size && !reply.question) {
      // Without a redirect, the first reply was lost, or another tab had it.
      const target = new URL(reply.redirects[done] ?? here(), location.href);
      const same = target.pathname + target.search === here();
      reply.notes = [];
      if (same) location.reload();
      else location.assign(target);
      return;
    }
    if (reply.question || !mine.size) settle();
  });
  addEventListener("pageshow", settle);
})();
