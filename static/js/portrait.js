// Live preview for the portrait picker. The server does the cropping, from the focus and zoom
// that are set here; `square` must stay in step with `crop` in campaign/ui/portraits.py.
(() => {
  const NUDGES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
  const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
  const ready = new WeakSet();

  function setUp(picker) {
    const part = (name) => picker.querySelector(`[data-${name}]`);
    const file = picker.querySelector("[type=file]");
    const own = part("own").querySelector("input");
    const preview = part("editor").querySelector("canvas");
    const [focusX, focusY, zoom] = ["focus-x", "focus-y", "zoom"].map(part);
    let image = null;

    function square() {
      const side = Math.min(image.width, image.height) / zoom.value;
      const left = clamp(focusX.value * image.width - side / 2, 0, image.width - side);
      const top = clamp(focusY.value * image.height - side / 2, 0, image.height - side);
      return { left, top, side };
    }

    function draw() {
      part("editor").hidden = !(image && own.checked);
      if (!image) return;
      const { left, top, side } = square();
      for (const canvas of picker.querySelectorAll("canvas")) {
        const context = canvas.getContext("2d");
        context.fillStyle = "#f1e8d4";
        context.fillRect(0, 0, canvas.width, canvas.height);
        context.drawImage(image, left, top, side, side, 0, 0, canvas.width, canvas.height);
      }
    }

    function move(dx, dy) {
      const { left, top, side } = square();
      const scale = side / preview.clientWidth;
      focusX.value = clamp((left + side / 2 - dx * scale) / image.width, 0, 1);
      focusY.value = clamp((top + side / 2 - dy * scale) / image.height, 0, 1);
      draw();
    }

    async function load(blob) {
      const tooLarge = blob.size > Number(picker.dataset.maxBytes);
      image = tooLarge ? null : await createImageBitmap(blob).catch(() => null);
      part("too-large").hidden = !tooLarge;
      part("unreadable").hidden = tooLarge || image !== null;
      part("own").hidden = !image;
      if (tooLarge) file.value = "";
      focusX.value = focusY.value = 0.5;
      zoom.value = 1;
      draw();
    }

    file.addEventListener("change", () => {
      if (!file.files.length) return;
      own.checked = true;
      part("kept").value = "";
      load(file.files[0]);
    });
    picker.addEventListener("input", ({ target }) => {
      if (target.type === "radio" && target !== own) {
        part("too-large").hidden = part("unreadable").hidden = true;
      }
      draw();
    });

    let last = null;
    preview.addEventListener("pointerdown", (event) => {
      preview.setPointerCapture(event.pointerId);
      last = event;
    });
    preview.addEventListener("pointermove", (event) => {
      if (!preview.hasPointerCapture(event.pointerId) || event.pointerId !== last.pointerId) return;
      move(event.clientX - last.clientX, event.clientY - last.clientY);
      last = event;
    });
    preview.addEventListener("keydown", (event) => {
      if (!(event.key in NUDGES)) return;
      event.preventDefault();
      move(...NUDGES[event.key].map((direction) => direction * 8));
    });

    const kept = part("kept").value;
    if (kept) load(new Blob([Uint8Array.from(atob(kept), (byte) => byte.charCodeAt(0))]));
  }

  function setUpAll() {
    for (const picker of document.querySelectorAll("[data-portrait-picker]")) {
      if (!ready.has(picker)) setUp(picker);
      ready.add(picker);
    }
  }
  setUpAll();
  htmx.onLoad(setUpAll);
})();
