"""Makes the engine's answers at the table page with the taps that a player would use."""

from django.conf import settings
from playwright.sync_api import expect

from campaign.table.draft import parse, spell_out
from campaign.table.taps import is_own_move, moved_pawn
from campaign.timeline import reader
from rules import season2
from rules.kernel.prompts import Answer, Question, Spread
from rules.season2 import recording
from tests.campaign.table.tapping import likeness, next_choice

CHOICES = """buttons => buttons
    .filter(button => button.checkVisibility() && !button.disabled)
    .map(button => button.value)"""

# Again as the tap is sent, since a poll may have brought a new table in between.
MARK_STALE = """() => {
    const mark = () => document.getElementById("table")?.setAttribute("data-stale", "");
    mark();
    document.addEventListener("submit", mark, { once: true, capture: true });
}"""


def sample_recording():
    return recording.read(settings.SAMPLE_CAMPAIGN.read_bytes())


def deal_as_recorded(monkeypatch, moves):
    """The site's dealer gives the recording's cards, so that its moves stay legal."""
    reveals = (reveal for move in moves for reveal in move.reveals)
    monkeypatch.setattr(season2, "Dealer", lambda *_, **__: lambda *_: next(reveals))


def is_made_already(view, move):
    """Whether a recorded move is a routine one that the site has made by itself."""
    return move.verb in ("carry-on", "agree") and not view.prompt.accepts(move)


class Clicker:
    def __init__(self, page, campaign, visible_seats=()):
        self.page, self.campaign, self.visible_seats, self.taps = page, campaign, visible_seats, 0

    @property
    def view(self):
        self.campaign.refresh_from_db()
        return reader.seen_from(self.campaign, self.visible_seats)

    def tap(self, target):
        """A tap that the server answers with a new table, or another page."""
        self.page.locator("#table").evaluate(MARK_STALE)
        self.press(target)
        # Not `expect`, which looks again only after a tenth of a second or more.
        self.page.locator("#table[data-stale], .htmx-added").first.wait_for(state="detached")

    def press(self, target):
        self.taps += 1
        (self.page.locator(target) if isinstance(target, str) else target).click()

    def place(self, id):
        marker = self.page.locator(f"[data-place='{id}'] .m-target")
        box, chart = marker.bounding_box(), self.page.locator(".chart").bounding_box()
        inside = all(
            chart[at] + 10 < box[at] < chart[at] + chart[size] - box[size] - 50
            for at, size in (("x", "width"), ("y", "height"))
        )
        fit = self.page.locator("[data-zoom=fit][aria-disabled=false]")
        if not inside and fit.count():
            fit.click()
        return marker

    def follow(self, move):
        if not is_made_already(self.view, move):
            self.make(move)

    def go_past_a_moment(self):
        if self.page.locator("dialog.moment[open]").count():
            self.press("dialog.moment button")

    def make(self, answer):
        view, revision = self.view, self.campaign.revision
        self.go_past_a_moment()
        if isinstance(view.prompt, Question) and view.prompt.form and answer.verb != "no-cubes":
            self._fill_in(view.prompt.form, answer)
            return
        wanted, filled = parse(spell_out(answer)), {}
        for _stage in range(8):
            filled = self._next_tap(view, answer, wanted, filled)
            self.campaign.refresh_from_db()
            if self.campaign.revision != revision:
                return
        raise AssertionError(f"No run of taps made {answer}.")

    def _next_tap(self, view, answer, wanted, filled):
        page = self.page
        if page.locator("#confirm-title").count():
            self.tap(page.get_by_role("button", name="Yes, do it"))
            return filled
        if page.locator(".card-set").count():
            boxes = page.locator(".card-set [type=checkbox]")
            unticked = [likeness(view, card) for card in answer.cards]
            for box in boxes.all():
                face = likeness(view, box.get_attribute("value"))
                box.set_checked(face in unticked)
                if face in unticked:
                    unticked.remove(face)
            self.tap(".card-set button")
            return filled
        if not filled and is_own_move(view, answer):
            self.tap(self.place(answer.place))
            return {"place": answer.place}
        if not filled and moved_pawn(view, answer):
            self.tap(f"#action-pawn-{answer.seat}")
            return {"seat": wanted["seat"]}
        offered = page.locator("#table button[name=choice]").evaluate_all(CHOICES)
        if value := next_choice(view, offered, filled, wanted):
            self.tap(page.locator(f"#table button[value='{value}']:visible").first)
            return parse(value)
        slot = page.locator("#map-tap").get_attribute("data-slot")
        self.tap(self.place(wanted[slot]))
        return filled | {slot: wanted[slot]}

    def _fill_in(self, form, answer: Answer):
        page = self.page
        if isinstance(form, Spread):
            page.get_by_role("button", name="Clear").click()
            for place, cubes in answer.cubes:
                page.locator(f"[name='cubes-{place}']").fill(str(cubes))
            expect(page.locator("#cubes-left")).to_have_text("All placed")
        elif form.ordered:
            for at, card in enumerate(answer.cards):
                order = page.locator(".ordering input").evaluate_all("all => all.map(i => i.value)")
                for _step in range(order.index(card) - at):
                    page.locator(f".ordering li:has([value='{card}']) [data-shift=up]").click()
        else:
            for card in sorted(form.cards, key=lambda each: each in answer.cards):
                page.locator(f"#entry [value='{card}']").set_checked(card in answer.cards)
        self.tap("#submit-entry")


class Pad:
    """Counts the taps on the pad of a tracked game. It never waits for a reply by itself."""

    def __init__(self, page):
        self.page, self.taps = page, 0

    def tap(self, seen):
        for name in seen.split():
            self.press(f"#{name}" if name in ("epidemic", "undo") else f"#key-{name}")
        return self

    def press(self, *targets):
        for target in targets:
            self.taps += 1
            self.page.locator(target).first.click()
            if not target.startswith(("#key-", "#undo", "#epidemic")):
                self.page.wait_for_timeout(450)  # or the next tap may count as half of a double one
        return self

    def settle(self):
        """Until nothing waits, and the pad shows what the site has."""
        expect(self.page.locator("body")).not_to_have_attribute("data-waiting", "")
        pad = self.page.locator("#pad")
        stamp = pad.evaluate("pad => fetch(pad.dataset.pulse).then(reply => reply.text())")
        expect(pad).to_have_attribute("data-stamp", stamp)
        return self

    def waits(self, count):
        expect(self.page.locator("#outbox-status")).to_contain_text(f"{count} waiting")
        return self

    def answer(self, label):
        self.page.wait_for_timeout(650)  # the first moments of a question take no tap
        self.page.get_by_role("button", name=label).click()
        return self
