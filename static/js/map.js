// Pans and zooms each .chart, and keeps its view when the page changes it or swaps in a new one.
// A view is the chart point at the centre, and a zoom in pixels per chart unit.
(() => {
  "use strict";

  const LEGIBLE = 0.8; // The smallest size of marker to open with,
  const DISTANT = 0.55; // and the size below which names are hidden.
  const CLOSEST = 6;
  const REACH = 24; // How far from a place a tap still counts, in pixels.
  const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  const charts = new Map();

  const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

  function position(place) {
    const { e, f } = place.transform.baseVal.getItem(0).matrix;
    return { x: e, y: f };
  }

  class Chart {
    constructor(root, before) {
      this.root = root;
      this.svg = root.querySelector(".m-sheet");
      this.pointers = new Map();
      this.listen();
      this.watcher = new ResizeObserver(() => this.resize());
      this.watcher.observe(root);
      this.update(before);
      if (before?.focused && document.activeElement === document.body) {
        root.querySelector(before.focused)?.focus({ preventScroll: true });
      }
    }

    // `before` is the chart whose view goes on: this one as it was, or one that it replaces.
    update(before) {
      const { dataset } = this.root;
      this.places = [...this.root.querySelectorAll("[data-place]:not([data-gate])")];
      const extent = [dataset.world, dataset.fit, dataset.scale].join();
      if (extent !== this.extent) {
        const [x, y, width, height] = dataset.fit.split(" ").map(Number);
        this.world = { x: x + width / 2, y: y + height / 2, width, height };
        const { goal, fitted } = before?.regions === dataset.world ? before : {};
        Object.assign(this, { extent, regions: dataset.world, scale: Number(dataset.scale), view: goal, fitted, width: 0 });
      }
      this.resize();
      // Only news moves the view: someone looking elsewhere is not dragged back by each swap.
      const lists = ["pulse", "active", "lit"].map((flag) => this.flagged(flag));
      this.news = lists.map((list) => list.map((place) => place.dataset.place).join());
      const [pulsing, active, lit] = lists.map((list, i) => (this.news[i] === before?.news[i] ? [] : list));
      if (!before || this.root.querySelector("#m-stage[data-leads]")) return; // Cues move it as they play.
      if (pulsing.length || active.length) this.reveal(pulsing.length ? pulsing : active);
      else if (lit.length && this.goal && !lit.map(position).some(this.within(this.goal))) this.reveal(lit);
    }

    flagged(flag) {
      return this.places.filter((place) => flag in place.dataset);
    }

    get whole() {
      const { x, y, width, height } = this.world;
      const margin = this.width > 600 ? Math.min(16, this.height / 2) : 0;
      return { x, y, zoom: Math.min((this.width - margin) / width, (this.height - margin) / height) };
    }

    // On a page that scrolls, the wheel and one-finger vertical drags are left to the page.
    get grabs() {
      const page = document.documentElement;
      return !!this.root.closest("[data-chart-grabs]") || page.scrollHeight <= page.clientHeight + 1;
    }

    resize() {
      const { clientWidth: width, clientHeight: height } = this.root;
      if (!width || !height || (width === this.width && height === this.height)) return;
      Object.assign(this, { width, height });
      this.show(this.fitted ? this.whole : this.view ? (this.goal ?? this.view) : this.opening());
      this.root.toggleAttribute("data-ready", true);
      this.root.toggleAttribute("data-grabs", this.grabs);
    }

    // Where the whole map is too small to read, it opens on what can be done now.
    opening() {
      const { whole } = this;
      if (whole.zoom * this.scale >= LEGIBLE) return whole;
      const [chosen, active, lit] = ["chosen", "active", "lit"].map((flag) => this.flagged(flag));
      const places = chosen.length ? chosen : [...active, ...lit];
      const zoom = 1 / this.scale;
      return places.length ? this.framing(places, zoom) : { ...whole, zoom };
    }

    // Whether a point is well inside a view.
    within({ x, y, zoom }) {
      const [halfX, halfY] = [(this.width / 2 - 36) / zoom, (this.height / 2 - 36) / zoom];
      return (point) => Math.abs(point.x - x) <= halfX && Math.abs(point.y - y) <= halfY;
    }

    // A view of all the places if they fit at this zoom, or else of the first.
    framing(places, zoom) {
      const points = places.map(position);
      const middle = (axis) => {
        const values = points.map((point) => point[axis]);
        return (Math.min(...values) + Math.max(...values)) / 2;
      };
      const view = { x: middle("x"), y: middle("y"), zoom };
      return points.every(this.within(view)) ? view : { ...points[0], zoom };
    }

    limited({ x, y, zoom }) {
      const { world } = this;
      zoom = clamp(zoom, this.whole.zoom, Math.max(CLOSEST, this.whole.zoom));
      // Once zoomed in, the edge of the world can be pulled clear of the buttons.
      const slack = Math.min((zoom / this.whole.zoom - 1) * 200, 60);
      const playX = Math.max(world.width - (this.width - 2 * slack) / zoom, 0) / 2;
      const playY = Math.max(world.height - (this.height - 2 * slack) / zoom, 0) / 2;
      return {
        x: clamp(x, world.x - playX, world.x + playX),
        y: clamp(y, world.y - playY, world.y + playY),
        zoom,
      };
    }

    draw(view) {
      const { x, y, zoom } = (this.view = view);
      const [width, height] = [this.width / zoom, this.height / zoom];
      for (const layer of this.root.querySelectorAll(":scope > svg")) {
        layer.setAttribute("viewBox", `${x - width / 2} ${y - height / 2} ${width} ${height}`);
      }
      // Markers grow with the map until they are comfortable, and then hardly at all.
      const size = Math.min(zoom * this.scale, 1.1 + zoom * 0.14);
      this.root.style.setProperty("--m-scale", (size / zoom).toFixed(4));
      this.root.toggleAttribute("data-distant", size < DISTANT);
    }

    show(view, glide = false) {
      cancelAnimationFrame(this.frame);
      const [from, to] = [this.view, this.limited(view)];
      this.goal = to;
      this.fitted = to.zoom <= this.whole.zoom * 1.001;
      for (const button of this.root.querySelectorAll("[data-zoom]")) {
        const spent = button.dataset.zoom === "in" ? to.zoom >= CLOSEST : this.fitted;
        button.setAttribute("aria-disabled", spent);
      }
      if (!glide || calm.matches) return this.draw(to);
      const start = performance.now();
      const step = () => {
        const done = 1 - (1 - Math.min((performance.now() - start) / 260, 1)) ** 3;
        const mix = (a, b) => a + (b - a) * done;
        this.draw({ x: mix(from.x, to.x), y: mix(from.y, to.y), zoom: 1 / mix(1 / from.zoom, 1 / to.zoom) });
        if (done < 1) this.frame = requestAnimationFrame(step);
      };
      step();
    }

    reveal(places) {
      if (!this.goal || places.map(position).every(this.within(this.goal))) return;
      this.show(this.framing(places, this.goal.zoom), true);
    }

    // Shows all the places, from further off if need be, and gives their pixels in the view to come.
    // With none to show, it gives those of every place.
    visit(places) {
      this.resize();
      if (!this.goal) return [];
      const points = places.map(position);
      if (!points.every(this.within(this.goal))) {
        this.home ??= this.goal;
        const span = (axis) => Math.max(...points.map((p) => p[axis])) - Math.min(...points.map((p) => p[axis])) || 1;
        const room = Math.min((this.width - 80) / span("x"), (this.height - 80) / span("y"));
        this.show(this.framing(places, Math.max(Math.min(this.home.zoom, room), this.whole.zoom)), true);
      }
      const { x, y, zoom } = this.goal;
      return (places.length ? places : this.places).map((place) => {
        const at = position(place);
        return { place, x: this.width / 2 + (at.x - x) * zoom, y: this.height / 2 + (at.y - y) * zoom };
      });
    }

    // Back from the visits, to a view that has the active pawn in it.
    comeBack() {
      const home = this.home ?? this.goal;
      this.home = null;
      if (!home) return;
      const active = this.flagged("active");
      const view = active.map(position).every(this.within(home)) ? home : this.framing(active, home.zoom);
      if (view !== this.goal) this.show(view, true);
    }

    // The chart point under a point of the window.
    under({ clientX, clientY }) {
      const { left, top } = this.svg.getBoundingClientRect();
      const { x, y, zoom } = this.view;
      return { x: x + (clientX - left - this.width / 2) / zoom, y: y + (clientY - top - this.height / 2) / zoom };
    }

    zoomBy(factor, about) {
      this.home = null;
      const { x, y, zoom } = this.goal;
      const next = this.limited({ x, y, zoom: zoom * factor }).zoom;
      const pivot = about ? this.under(about) : { x, y };
      const kept = zoom / next;
      this.show({ x: pivot.x + (x - pivot.x) * kept, y: pivot.y + (y - pivot.y) * kept, zoom: next }, !about);
    }

    panBy(dx, dy, glide) {
      this.home = null;
      const { x, y, zoom } = this.goal;
      this.show({ x: x + dx / zoom, y: y + dy / zoom, zoom }, glide);
    }

    press(action) {
      this.home = null;
      if (action === "fit") this.show(this.whole, true);
      else this.zoomBy(action === "in" ? 1.6 : 1 / 1.6);
    }

    listen() {
      const { root, svg } = this;
      svg.addEventListener("pointerdown", (event) => {
        if (event.button) return;
        if (event.isPrimary) this.pointers.clear();
        this.dragged = this.pointers.size > 0;
        this.pointers.set(event.pointerId, event);
      });
      svg.addEventListener("pointermove", (event) => this.drag(event));
      for (const type of ["pointerup", "pointercancel"]) {
        svg.addEventListener(type, (event) => {
          this.pointers.delete(event.pointerId);
          root.removeAttribute("data-dragging");
        });
      }
      svg.addEventListener("touchmove", (event) => {
        if (event.touches.length > 1 && event.cancelable) event.preventDefault();
      }, { passive: false });
      svg.addEventListener("wheel", (event) => {
        if (!event.ctrlKey && !event.metaKey && !this.grabs) return;
        event.preventDefault();
        const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 4 : 1);
        this.zoomBy(Math.exp(-clamp(pixels, -120, 120) / 400), event);
      }, { passive: false });
      svg.addEventListener("click", (event) => this.tap(event), true);
      root.addEventListener("click", (event) => {
        const button = event.target.closest("[data-zoom]");
        if (button) this.press(button.dataset.zoom);
      });
      root.addEventListener("chart:reveal", ({ target }) => {
        this.resize();
        this.reveal([target]);
      });
      root.addEventListener("chart:visit", ({ detail }) => (detail.pixels = this.visit(detail.places)));
      root.addEventListener("chart:return", () => this.comeBack());
      root.addEventListener("keydown", (event) => this.key(event));
      root.addEventListener("focusin", ({ target }) => {
        const { place, zoom } = target.dataset;
        this.focused = place ? `[data-place="${CSS.escape(place)}"]` : zoom ? `[data-zoom="${zoom}"]` : ".m-sheet";
        if (!target.matches(":focus-visible")) this.focused = null;
        else if (place) this.reveal([target]);
      });
      // Being swapped out blurs too, and then the next chart should take the focus over.
      root.addEventListener("focusout", () => setTimeout(() => {
        if (!root.contains(document.activeElement)) this.focused = null;
      }));
    }

    drag(event) {
      const last = this.pointers.get(event.pointerId);
      if (!last) return;
      if (!event.buttons) return void this.pointers.delete(event.pointerId);
      const [dx, dy] = [last.clientX - event.clientX, last.clientY - event.clientY];
      if (!this.dragged && Math.hypot(dx, dy) < (event.pointerType === "mouse" ? 5 : 10)) return;
      this.dragged = true;
      this.root.dataset.dragging = "";
      this.svg.setPointerCapture(event.pointerId);
      this.pointers.set(event.pointerId, event);
      const other = [...this.pointers.values()].find((pointer) => pointer !== event);
      if (!other) return this.panBy(dx, dy);
      const spread = (p) => Math.hypot(p.clientX - other.clientX, p.clientY - other.clientY) || 1;
      this.panBy(dx / 2, dy / 2);
      this.zoomBy(spread(event) / spread(last), {
        clientX: (event.clientX + other.clientX) / 2,
        clientY: (event.clientY + other.clientY) / 2,
      });
    }

    // Swallows the click that ends a drag, and hands a near miss to the nearest place.
    tap(event) {
      if (!event.isTrusted || !event.detail) return;
      if (this.dragged) return event.stopPropagation();
      if (event.target.closest("[data-place]") && !event.target.matches(".m-target")) return;
      const { x, y } = this.under(event);
      const place = this.nearest((p) => Math.hypot(p.x - x, p.y - y), REACH / this.view.zoom);
      if (!place || place.contains(event.target)) return;
      event.stopPropagation();
      this.click(place);
    }

    nearest(distance, limit = Infinity) {
      let best;
      for (const place of this.places) {
        const away = distance(position(place));
        if (away < limit) [best, limit] = [place, away];
      }
      return best;
    }

    click(place) {
      place.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
    }

    key(event) {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const place = event.target.closest("[data-place]");
      const arrow = ARROWS[event.key];
      const action = { "+": "in", "=": "in", "-": "out", 0: "fit" }[event.key];
      if (action) {
        this.press(action);
        if (place) this.reveal([place]);
      } else if (place && (event.key === "Enter" || event.key === " ")) {
        if (!event.repeat) this.click(place);
      } else if (place && arrow && !event.shiftKey) {
        const from = position(place);
        this.nearest(({ x, y }) => {
          const ahead = (x - from.x) * arrow[0] + (y - from.y) * arrow[1];
          const aside = Math.abs((x - from.x) * arrow[1] + (y - from.y) * arrow[0]);
          return ahead > 0 ? ahead + 2 * aside : Infinity;
        })?.focus({ preventScroll: true });
      } else if (arrow && !this.fitted) this.panBy(arrow[0] * 80, arrow[1] * 80, true);
      else return;
      event.preventDefault();
      event.stopPropagation();
    }
  }

  // A chart that has just left the page hands its view to the one that replaces it.
  let gone = [];
  function adopt() {
    const left = [...charts.values()].filter((chart) => !chart.root.isConnected);
    if (left.length) gone = left;
    for (const chart of left) {
      chart.watcher.disconnect();
      charts.delete(chart.root);
    }
    for (const root of document.querySelectorAll(".chart")) {
      if (!charts.has(root)) charts.set(root, new Chart(root, gone.shift()));
    }
  }

  function update() {
    for (const chart of charts.values()) if (chart.root.isConnected) chart.update({ ...chart });
    adopt();
  }

  function start() {
    new MutationObserver(adopt).observe(document.documentElement, { childList: true, subtree: true });
    for (const type of ["htmx:afterSwap", "htmx:load"]) document.addEventListener(type, update, true);
    document.addEventListener("htmx:beforeCleanupElement", ({ target }) => {
      if (charts.has(target)) target.replaceChildren(); // or each of its thousands of elements gets an event
    });
    adopt();
  }

  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", start);
  else start();
})();
