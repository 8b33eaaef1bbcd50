// The set-up form shows each note only while its challenge and number of players are chosen.
(() => {
  function showNotes() {
    const form = document.querySelector(".classic-set-up");
    if (!form) return;
    const chosen = new FormData(form);
    for (const note of form.querySelectorAll(".caution")) {
      const { seats, module } = note.dataset;
      note.hidden = !(seats === chosen.get("seats") && chosen.getAll("modules").includes(module));
    }
  }
  for (const type of ["change", "htmx:load"]) document.addEventListener(type, showNotes);
  showNotes();
})();
