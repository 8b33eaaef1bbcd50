// Keeps the ticks of the box's list on this device, since the job may take more than one sitting.
(() => {
  const key = (form) => `ticks-${form.dataset.ticks}`;
  const ticked = (form) => [...form.querySelectorAll(":checked")].map(wording);
  const wording = (box) => box.parentElement.textContent;

  document.addEventListener("change", ({ target: { form } }) => {
    if (form?.dataset.ticks) localStorage.setItem(key(form), JSON.stringify(ticked(form)));
  });

  const form = document.querySelector("[data-ticks]");
  if (!form) return;
  const kept = JSON.parse(localStorage.getItem(key(form)) ?? "[]");
  for (const box of form.querySelectorAll("[type=checkbox]")) {
    const at = kept.indexOf(wording(box));
    box.checked = at >= 0;
    if (box.checked) kept.splice(at, 1);
  }
})();
