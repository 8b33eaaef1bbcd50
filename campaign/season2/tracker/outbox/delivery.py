"""Applies a phone's items, once and in order, and stops at the first that needs a decision."""

from collections.abc import Sequence
from hashlib import sha256
from http import HTTPStatus

from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _

from campaign import access
from campaign.models import Campaign, Entry
from campaign.timeline import reader, undo, writer
from campaign.wording import news, signature
from rules import season2
from rules.kernel.errors import IllegalMoveError
from rules.season2 import Step, View
from rules.season2.records import HandEntry

from ...record.menu import link
from ...storage import snapshots
from ...wording import Words
from ..names import entry_name
from ..taps import TAPS
from . import record_pages
from .conflicts import Others, overlap
from .messages import UNDO, Batch, Item, Note, Question, Reply

AT_ONCE = 40  # items in one request, which holds the write lock
LONG_AGO = 24 * 60 * 60

# Answers.
KEEP, DROP, DROP_ALL, ONCE, INSTEAD = "keep", "drop", "drop-all", "once", "instead"


class UndecidedError(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


class Delivery:
    """Needs the write lock."""

    def __init__(self, request: HttpRequest, campaign: Campaign, batch: Batch) -> None:
        self.request, self.campaign, self.batch = request, campaign, batch
        self.words, self.others = Words(campaign), Others(campaign, batch.outbox)
        self.actor = access.actor(request, campaign)
        items = {item.id: item for item in batch.items}
        done = set(campaign.receipts.filter(token__in=items).values_list("token", flat=True))
        self.waiting = [item for item in items.values() if item.id not in done]
        self.reply = Reply(done=sorted(done))

    def run(self) -> Question | None:
        try:
            for _turn in range(AT_ONCE):
                if self.waiting:
                    self._advance(self.waiting[0])
        except UndecidedError as undecided:
            return undecided.question
        return None

    def _advance(self, item: Item) -> None:
        """Deals with at least this item, or raises UndecidedError."""
        view = snapshots.view_of(self.campaign)
        for check in (self._check_game, self._check_age, self._check_draws):
            check(item, view)
            if item not in self.waiting:
                return
        if item.page:
            self._post(item)
        elif item.what == UNDO:
            self._undo(item)
        else:
            try:
                self._tap(item, snapshots.view_of(self.campaign))
            except IllegalMoveError as refusal:
                self._refuse(item, self.words.say(refusal.reason))

    # Checks that concern several items at once.

    def _check_game(self, item: Item, view: View) -> None:
        running = view.tracking and not view.result and item.game == view.world.games_begun
        if item.page or running:
            return
        items = [each for each in self.waiting if not each.page and each.game == item.game]
        lasting = [each for each in items if not each.ordered]
        choices = {KEEP: _("Record what changed for good")} if lasting else {}
        answer = self._ask(
            ("closed", (lasting or items)[-1].id),
            _("That game is over"),
            [_("It was closed while these waited. Its draws can no longer be entered.")],
            items,
            choices | {DROP: _("Drop these")},
        )
        undone = {each.undoes for each in items}
        self._leave_out([e for e in items if e.ordered or answer == DROP or e.id in undone])

    def _check_age(self, item: Item, view: View) -> None:
        def doubtful(each: Item) -> bool:
            return each.age > LONG_AGO or each.seen > self.campaign.revision

        if not doubtful(item):
            return
        items = list(filter(doubtful, self.waiting))
        old = _("These have waited on this phone for more than a day.")
        went_back = _("The campaign has been put back to an earlier state since these were made.")
        answer = self._ask(
            ("old", items[-1].id),
            _("Do these still hold?"),
            [old if item.age > LONG_AGO else went_back],
            items,
            {KEEP: _("Yes, record them"), DROP: _("Drop these")},
        )
        if answer == DROP:
            self._leave_out(items)

    def _check_draws(self, item: Item, view: View) -> None:
        if not item.ordered:
            return
        unseen, undid = self.others.taps_since(item.seen)
        if not (theirs := unseen or self.others.taps_just_before(item.age)) and not undid:
            return
        mine = [each for each in self.waiting if each.ordered and each.game == item.game]
        shared = overlap(theirs, [self._command(each, view) for each in mine])
        if not (unseen or undid or shared):
            return
        choices = {ONCE: _("The same cards: count them once")} if shared else {}
        choices |= {KEEP: _("Both happened: add mine after theirs")}
        if shared < len(theirs) and not undid and self._are_the_latest(theirs):
            choices |= {INSTEAD: _("Mine are right: take theirs back")}
        if shared < len(mine):
            choices |= {DROP: _("Theirs are right: drop mine")}
        answer = self._ask(
            ("draws", self.campaign.revision, mine[0].id, mine[-1].id),
            _("Another phone was tracking too"),
            [_("An earlier tap was undone there.")] if undid else [],
            mine,
            choices,
            theirs,
        )
        if answer == INSTEAD:
            for _entry in theirs:
                undo.undo(self.campaign, self.campaign.revision, confirmed=True, actor=self.actor)
        self._leave_out({ONCE: mine[:shared], DROP: mine}.get(answer, []))

    def _are_the_latest(self, entries: list[Entry]) -> bool:
        standing = self.campaign.entries.filter(revision__gte=entries[0].revision, undone=False)
        return standing.exclude(previous=None).count() == len(entries)

    # The three kinds of item.

    def _tap(self, item: Item, view: View) -> None:
        if (command := self._command(item, view)) is None:
            self._refuse(
                item, _("Something in that form was missing, or not a whole number from 0 up.")
            )
            return
        if isinstance(command, HandEntry) and not self._is_wanted(item, command):
            self._leave_out([item])
            return
        entry = writer.play(self.campaign, command, actor=self.actor)
        self._done(item, applied=True)
        facts, url = reader.facts_of(entry), ""
        if set(snapshots.world_of(self.campaign).opened) - set(view.world.opened):
            self.words = Words(self.campaign)  # someone may have joined the crew
            pad = reverse("table", args=(self.campaign.pk,))
            facts, url = facts[:1], link("record-opened", self.campaign, pad, entry.revision)
        if item.ordered:  # the pad shows the rest
            facts = [fact for fact in facts if self.words.tone(fact) == "correction"]
        if lines := news.consequences(facts, self.words):
            self.reply.notes.append(Note(" ".join(line.text for line in lines), url))

    def _is_wanted(self, item: Item, command: HandEntry) -> bool:
        state = snapshots.state_at(reader.head_of(self.campaign))
        if not (facts := season2.apply(state, command).facts):
            already = _("The record says that already. Nothing was changed.")
            self.reply.notes.append(Note(f"{item.label}: {already}"))
            return False
        if theirs := self.others.records_like(facts, item.seen):
            choices = {DROP: _("The same thing: count it once"), KEEP: _("Both happened: add mine")}
            key, title = ("record", item.id, theirs[-1].revision), _("Is this recorded already?")
            if self._ask(key, title, [], [item], choices, theirs) == DROP:
                return False
        if not TAPS[item.what].warned and (found := command.warnings(state)):
            lines, choices = self.words.say_each(found), {KEEP: _("Yes, record it")}
            choices |= {DROP: _("Drop it")}
            return self._ask((item.id, lines), _("Is this right?"), lines, [item], choices) == KEEP
        return True

    def _undo(self, item: Item) -> None:
        """Asks first if it would take back what this phone has not shown, or what was revealed."""
        campaign, plan = self.campaign, undo.plan(self.campaign)
        void = (
            item.undoes and not campaign.receipts.filter(token=item.undoes, applied=True).exists()
        )
        if void or plan is None:
            self._leave_out([item])
            return
        head = plan.taken_back[0]
        name = entry_name(self.words, head)
        unseen = head.revision > item.seen and head.revision not in self.others.own_revisions(0)
        if unseen or plan.past_a_reveal:
            lines = [_("You have seen what it revealed.")] if plan.past_a_reveal else []
            choices = {KEEP: _("Take it back"), DROP: _("Leave it")}
            key, title = (item.id, head.revision), _("Take this back?")
            if self._ask(key, title, [self._signed(head), *lines], [], choices) == DROP:
                self._leave_out([item])
                return
        undo.undo(campaign, campaign.revision, confirmed=True, actor=self.actor)
        self._done(item, applied=True)
        self.reply.notes.append(Note(_("Taken back: %(what)s") % {"what": name}))

    def _post(self, item: Item) -> None:
        before, key = self.campaign.revision, ("page", item.id)
        if self._answer(key, (DROP,)):
            self._leave_out([item])
        elif (response := record_pages.post(self.request, self.campaign, item)) is None:
            self._refuse(item, _("The page that this was entered on is gone."))
        elif response.status_code == HTTPStatus.FOUND:
            self._done(item, applied=self.campaign.revision != before)
            url = self.reply.redirects[item.id] = response["Location"]
            if url.startswith(reverse("record", args=(self.campaign.pk,)) + "opened/"):
                self.reply.notes.append(Note(item.label, url))
        else:
            self.reply.pages[item.id] = response.text
            title, line = _("This needs a look"), _("Its page has a question for you.")
            self._ask(key, title, [line], [item], {DROP: _("Drop it")}, page=item.page)

    # Shared parts.

    def _command(self, item: Item, view: View) -> Step | None:
        form = TAPS[item.what](item.data, view) if item.what in TAPS else None
        return form.command() if form is not None and form.is_valid() else None

    def _refuse(self, item: Item, reason: str) -> None:
        choices = {DROP: _("Drop it")}
        if len(self.waiting) > 1:
            choices = {
                DROP: _("Drop it, and go on with the rest"),
                DROP_ALL: _("Drop all that waits"),
            }
        key, title = ("refused", item.id, self.waiting[-1].id), _("This cannot be recorded")
        answer = self._ask(key, title, [reason], [item], choices)
        self._leave_out([item] if answer == DROP else self.waiting[:])

    def _answer(self, key: object, choices: Sequence[str]) -> str:
        given = (each for each in choices if f"{_digest(key)} {each}" in self.batch.answers)
        return next(given, "")

    def _ask(
        self,
        key: object,
        title: str,
        lines: list[str],
        mine: list[Item],
        choices: dict[str, str],
        theirs: Sequence[Entry] = (),
        page: str = "",
    ) -> str:
        """The answer, if the phone has sent one. An answer holds only while its `key` does."""
        if answer := self._answer(key, list(choices)):
            return answer
        labels, signed = [item.label for item in mine], list(map(self._signed, theirs))
        raise UndecidedError(Question(_digest(key), title, lines, labels, choices, signed, page))

    def _signed(self, entry: Entry) -> str:
        name = entry_name(self.words, entry)
        return f"{name} ({signature(entry.actor)})" if entry.actor else name

    def _leave_out(self, items: list[Item]) -> None:
        for item in items:
            self._done(item, applied=False)

    def _done(self, item: Item, *, applied: bool) -> None:
        self.campaign.receipts.create(
            token=item.id,
            outbox=self.batch.outbox,
            revision=self.campaign.revision,
            applied=applied,
            ordered=item.ordered,
        )
        self.waiting.remove(item)
        self.reply.done.append(item.id)


def _digest(key: object) -> str:
    return sha256(repr(key).encode()).hexdigest()[:16]
