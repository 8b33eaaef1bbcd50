// Shows the chosen picture, and hands it to the share sheet or saves it. The sheet opens only
// straight after a tap, so the file is fetched beforehand.
(() => {
  const form = document.getElementById("share");
  if (!form) return;
  const [status, send, save, help, warning] = ["status", "send", "save", "help", "warning"].map((id) => document.getElementById(`share-${id}`));
  const image = new Image();
  let file = null;
  let fetching = false;

  function address() {
    const query = new URLSearchParams(new FormData(form));
    query.delete("progress");
    return `${form.action}?${query}`;
  }

  async function fetchFile(url) {
    const reply = await fetch(url);
    const type = reply.headers.get("Content-Type");
    if (!reply.ok || !type.startsWith("image/")) return null;
    const name = reply.headers.get("Content-Disposition").match(/filename(?:="|\*=utf-8'')([^"]*)/)[1];
    return new File([await reply.blob()], decodeURIComponent(name), { type });
  }

  // Each picture starts from its own default, so that spoilers never carry over to the next.
  function proposeSpoilers() {
    const { of, spoilers } = form.elements;
    if (spoilers) spoilers.checked = "spoilers" in of.selectedOptions[0].dataset;
  }

  async function draw() {
    const { spoilers } = form.elements;
    if (spoilers) [help.hidden, warning.hidden] = [spoilers.checked, !spoilers.checked];
    // The old picture goes at once, as it may have spoilers that are no longer wanted.
    file = null;
    image.remove();
    URL.revokeObjectURL(image.src);
    send.disabled = save.disabled = true;
    status.textContent = status.dataset.drawing;
    if (fetching) return;
    fetching = true;
    const url = address();
    const fetched = await fetchFile(url).catch(() => null);
    fetching = false;
    if (url !== address()) return draw();
    file = fetched;
    send.disabled = save.disabled = false;
    send.hidden = !(file && navigator.canShare?.({ files: [file] }));
    save.classList.toggle("primary", send.hidden);
    status.textContent = file ? "" : status.dataset.failed;
    if (!file) return;
    image.src = URL.createObjectURL(file);
    image.alt = form.elements.of.selectedOptions[0].text;
    status.after(image);
  }

  function download() {
    Object.assign(document.createElement("a"), { href: image.src, download: file.name }).click();
  }

  form.elements.of.addEventListener("change", proposeSpoilers);
  form.addEventListener("change", draw);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    event.stopPropagation();
    if (file) download();
    else draw();
  });
  send.addEventListener("click", () => {
    navigator.share({ files: [file] }).catch((error) => {
      if (error.name === "NotAllowedError") download();
    });
  });
  proposeSpoilers();
  draw();
})();
