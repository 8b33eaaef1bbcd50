// Reads out what each new table says has happened, for screen readers.
(() => {
  const KEPT = 5;
  const region = document.getElementById("announcer");
  const unsaid = [];

  // Behind an open dialog the region is inert, and would speak to nobody.
  function speak() {
    if (document.querySelector("dialog[open]")) return;
    // A new element is read even if its words are the same as the last.
    for (const textContent of unsaid.splice(0).slice(-KEPT)) {
      region.append(Object.assign(document.createElement("p"), { textContent }));
    }
    while (region.children.length > KEPT) region.firstElementChild.remove();
  }

  document.addEventListener("htmx:afterSettle", ({ target }) => {
    const news = target.id === "table" && target.querySelector("#announcement")?.textContent;
    if (news) unsaid.push(news);
    setTimeout(speak); // once the table's dialogs have opened
  });
  // Other scripts' words come after the table's own.
  document.addEventListener("announce", ({ detail }) => setTimeout(() => {
    unsaid.push(detail);
    speak();
  }));
  document.addEventListener("close", speak, true);
})();
