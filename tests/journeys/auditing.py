"""Looks over whatever a page shows: axe in light and dark, its width, and its touch targets."""

from contextlib import suppress
from urllib.parse import urlsplit

from axe_playwright_python.base import AXE_SCRIPT
from django.urls import Resolver404, resolve, reverse

# axe takes its time over each element, so what has the same markup as a sibling, or as an earlier
# page's header or footer, is hidden meanwhile. So is the map's ground, which it takes to cover
# every text near it.
THIN_OUT = """() => {
    const shape = (element) => [
        element.tagName, element.getAttribute("class"), element.getAttributeNames(),
        [...element.childNodes].map((node) => node.tagName ? shape(node) : !node.data.trim()),
    ].join();
    const hidden = [...document.querySelectorAll(".m-ground")];
    const thinOut = (parent) => {
        const seen = new Set();
        for (const child of parent.children) {
            if (!child.checkVisibility() && getComputedStyle(child).display === "none") continue;
            const key = shape(child), frame = child.matches(".site-header, .site-footer");
            if (seen.has(key) || (frame && sessionStorage[key])) hidden.push(child);
            else thinOut(child);
            seen.add(key);
            if (frame && !document.querySelector("dialog[open]")) sessionStorage[key] = "seen";
        }
    };
    thinOut(document.body);
    for (const each of hidden) each.style.setProperty("display", "none", "important");
    return () => hidden.forEach((each) => each.style.removeProperty("display"));
}"""
# Only colours differ between the themes, so the dark one gets only the rules that read them.
AXE = """async (thinOut) => {
    const scope = document.querySelector("dialog[open]") ?? document, found = [];
    const grave = ({ impact }) => impact === "serious" || impact === "critical";
    const rules = axe._audit.rules.filter((rule) => grave(rule) && rule.enabled
        && !rule.tags.some((tag) => ["experimental", "deprecated"].includes(tag))).map((r) => r.id);
    const themes = { light: rules, dark: ["color-contrast", "link-in-text-block"] };
    // The compass rose behind each page would otherwise make axe give up on its contrast.
    const checks = { "color-contrast": { options: { ignorePseudo: true } } };
    const quickly = { reporter: "no-passes", selectors: false, preload: false };
    await document.fonts.ready;
    const putBack = thinOut();
    for (const [theme, runOnly] of Object.entries(themes)) {
        document.documentElement.dataset.theme = theme;
        for (const each of document.getAnimations()) each.cancel();
        const { violations } = await axe.run(scope, { runOnly, checks, ...quickly });
        for (const { id, nodes } of violations) for (const { html, any } of nodes) {
            found.push(`${theme}, ${id}: ${html.slice(0, 120)} ${any[0]?.message ?? ""}`);
        }
    }
    putBack();
    return found;
}"""
# A link within a sentence is as high as its line, and the map's places grow as it is zoomed.
SMALL_TARGETS = """() => {
    const scope = document.querySelector("dialog[open]") ?? document;
    const fits = (each) => {
        const { width, height } = each.getBoundingClientRect();
        return Math.min(width, height) >= 43.5;
    };
    const inSentence = (each) => getComputedStyle(each).display === "inline"
        && [...each.parentNode.childNodes].some((node) => node.data?.trim());
    return [...scope.querySelectorAll("a[href], button, input, select, textarea, summary")]
        .filter((each) => each.checkVisibility({ visibilityProperty: true }) && !each.disabled)
        .filter((each) => !each.closest("svg, .skip-link, .visually-hidden") && !inSentence(each))
        .filter((each) => ![each, ...(each.labels ?? [])].some(fits))
        .map((each) => `under 44 px: ${each.outerHTML.replace(/\\s+/g, " ").slice(0, 120)}`);
}"""


class Auditor:
    def __init__(self, page):
        self.page, self.routes, self.found = page, set(), {}

    def visit(self, name, *args, status=200, **query):
        address = reverse(name, args=args, query=query)
        assert self.page.goto(address).status == status, address
        assert urlsplit(self.page.url).path == urlsplit(address).path, "It led somewhere else."
        self.look()

    def look(self, note=""):
        page = self.page
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE_SCRIPT + ";null")
        page.evaluate("for (const each of document.querySelectorAll('details')) each.open = true")
        faults = page.evaluate(f"({AXE})({THIN_OUT})")
        if page.evaluate("matchMedia('(pointer: coarse)').matches"):
            faults += page.evaluate(SMALL_TARGETS)
        if page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]:
            faults.append(f"wider than the screen: {page.title()}")
        address = urlsplit(page.url)
        for fault in faults:
            self.found.setdefault(fault, f"{address.path}?{address.query} {note}")
        with suppress(Resolver404):
            self.routes.add(resolve(address.path).url_name)

    def dialog(self, opener):
        """Looks at the dialog that this opens, and closes it afterwards."""
        self.page.locator(f"{opener}:visible").first.click()
        self.page.locator("dialog[open]").wait_for()
        self.look(opener)
        self.page.keyboard.press("Escape")

    def faults(self):
        return [f"{where}: {fault}" for fault, where in self.found.items()]
