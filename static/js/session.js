// A page can outlive the sign-in that it was made under. What is typed stays in the page and is
// stored nowhere, so the page is covered until that same account has signed in again.
window.session = (() => {
  const { account, csrf, csrfCookie, signIn } = document.body.dataset;
  // With this, the site refuses to act for whoever else has signed in meanwhile.
  const headers = account ? { "Page-Account": account } : {};
  // Signing in, in any tab, changes the token.
  const token = () => document.cookie.match(`(?:^|; )${csrfCookie}=([^;]*)`)?.[1] ?? csrf;

  function renewToken(fields) {
    // A page that is made without the database knows only the token in its form.
    if (csrf && fields.has("csrfmiddlewaretoken")) fields.set("csrfmiddlewaretoken", token());
  }
  addEventListener("formdata", ({ formData }) => renewToken(formData), true);
  document.addEventListener("htmx:configRequest", ({ detail }) => {
    renewToken(detail.formData);
    Object.assign(detail.headers, headers, { "X-CSRFToken": token() });
  });

  // On going back, a browser refills the forms, even of a page that it has fetched for someone else.
  addEventListener("pageshow", () => {
    if (history.state?.account && history.state.account !== account) {
      for (const form of document.forms) HTMLFormElement.prototype.reset.call(form); // a field may be named "reset"
    }
    history.replaceState({ ...history.state, account }, "");
  });

  // What one of the site's error pages says, or nothing for anyone else's.
  function explanation(html) {
    const page = new DOMParser().parseFromString(html, "text/html");
    const parts = page.querySelectorAll("#main .empty :is(h1, p:not(.cluster)), #main form :is(.notice, .errorlist)");
    return [...parts].map((part) => part.textContent.trim() + (part.matches("h1") ? "." : "")).join(" ");
  }

  const cover = () => document.getElementById("signed-out");
  const ask = (options) =>
    fetch(signIn, { headers: { ...headers, "Page-Form": "on" }, cache: "no-store", ...options }).catch(() => null);

  function showCover() {
    document.body.append(document.getElementById("signed-out-template").content.cloneNode(true));
    const dialog = cover();
    dialog.showModal();
    document.dispatchEvent(new Event("session:ended"));
    dialog.addEventListener("close", () => dialog.isConnected && dialog.showModal());
    dialog.addEventListener("submit", async (event) => {
      event.preventDefault();
      const reply = await ask({ method: "POST", body: new URLSearchParams(new FormData(event.target)) });
      if (reply?.status === 204) return removeCover();
      const error = dialog.querySelector("[role=alert]");
      error.textContent = (reply && explanation(await reply.text())) || error.dataset.usual;
      error.hidden = false;
    });
    const watch = setInterval(() => (dialog.isConnected ? document.hidden || check() : clearInterval(watch)), 2000);
  }

  function removeCover() {
    cover()?.close();
    cover()?.remove();
  }

  // Covers or uncovers the page, and says whether it is covered.
  async function check() {
    const status = account && (await ask())?.status;
    if (status === 204) removeCover();
    else if (status === 200 && !cover()) showCover();
    return Boolean(cover());
  }

  return { headers, token, explanation, check, covered: () => Boolean(cover()) };
})();
