import shlex
from argparse import ArgumentParser
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.files import File
from django.core.management import CommandError
from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from campaign import backups, imports
from campaign.backups.comparing import Relation
from campaign.backups.continuing import continue_with
from campaign.imports.log import at
from campaign.models import Campaign
from campaign.models.campaign import TITLE_LENGTH
from campaign.season2.catch_up import duplicates, storing
from campaign.season2.catch_up import files as kinds
from campaign.season2.catch_up.options import OptionsForm, spelled

from ..arguments import account_named
from ..base import HavenlogCommand

Files = backups.Source | list[bytes]  # a backup, or a play log


def _flag(option: str) -> str:
    return "--" + option.replace("_", "-")


class Command(HavenlogCommand):
    help = _("Make a new campaign from a backup or a play log.")
    offers_json = True

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "files",
            metavar="FILE",
            nargs="+",
            type=Path,
            help=_("A backup, or a play log’s files."),
        )
        for option, metavar, text in (
            ("prologues", "N", _("How many of the log’s games were prologues.")),
            ("date_order", "day-first|month-first", _("How to read a date such as 03/04/2024.")),
            ("year", "YEAR", _("The year of the first game, if no date has one.")),
            ("results", "3=won,5=lost", _("Results that the log lacks, by the game’s number.")),
            ("games", "1-12,14", _("The games to bring in, if the log has several campaigns.")),
            ("missing", "3=lost+won", _("Games that were never logged, before game 3.")),
            ("ignore_months", "3,7-9", _("The games that are marked with the wrong month.")),
            ("order", "rows|dates", _("Which gives the order of play, if the two disagree.")),
            ("columns", "D=date,E=none", _("What a calendar’s columns hold.")),
            ("skip", "C3,7", _("A calendar’s cells and rows to pass over.")),
        ):
            parser.add_argument(_flag(option), metavar=metavar, help=text)
        parser.add_argument(
            "--owner", metavar="NAME", help=_("On a hosted site, the account that it is for.")
        )
        parser.add_argument(
            "--continue",
            action="store_true",
            help=_("Continue the campaign that the backup is of, if only the backup has moved on."),
        )
        parser.add_argument(
            "--into", metavar="ID", help=_("The campaign to continue, if it is here several times.")
        )

    def handle(self, *args: Any, files: list[Path], **options: Any) -> None:
        answers = OptionsForm(options)
        for option, errors in answers.errors.items():
            raise CommandError(f"{_flag(option)}: {errors[0]}")
        owner = account_named(options["owner"]) if options["owner"] else None
        known = Campaign.objects.filter(deleted=None, practice_of=None)
        known = known.filter(owner=owner) if owner else known
        said: list[str] = []
        result: dict[str, object] = {}
        try:
            with ExitStack() as stack:
                read = kinds.read([File(stack.enter_context(path.open("rb"))) for path in files])
                continuing = options["continue"] or options["into"]
                if continuing and (twin := _to_continue(read, known, options["into"])):
                    assert not isinstance(read, list)
                    outcome, warnings = continue_with(twin, read), _unused(answers.options())
                    campaign, result["backup"] = outcome.campaign, outcome.relation
                    ahead = outcome.relation is Relation.AHEAD
                    (said if ahead else warnings).append(outcome.message)
                else:
                    campaign, warnings = _bring_in(read, files[0].stem, answers.options(), known)
                    campaign.owner = owner
                    campaign.save(update_fields=("owner",))
        except backups.BackupError as fault:
            raise CommandError(str(fault)) from fault
        except imports.Unreadable as fault:
            raise CommandError(_refusal(fault)) from fault
        if settings.HOSTED and not campaign.owner:
            unseen = _("Nobody sees it until you run “havenlog give_campaign %(id)d NAME”.")
            warnings.insert(0, unseen % {"id": campaign.pk})
        made = _("“%(name)s” is campaign %(id)d.") % {"name": campaign.name, "id": campaign.pk}
        result |= {"id": campaign.pk, "name": campaign.name, "warnings": warnings}
        self.write_result(result, "\n".join((*warnings, *said, made)))


def _unused(options: dict[str, Any]) -> list[str]:
    unused = _("A backup is restored as it is, so %(flag)s was not used.")
    return [unused % {"flag": _flag(option)} for option in options]


def _to_continue(files: Files, known: QuerySet[Campaign], id: str | None) -> Campaign | None:
    """None if the campaign is not here yet, as on the first trip to another computer."""
    if isinstance(files, list):
        raise CommandError(_("Only a backup can continue a campaign."))
    twins = duplicates.of_backup(files, known)
    if id and not (twins := [each for each in twins if str(each.pk) == id]):
        raise CommandError(_("This is not a backup of campaign %(id)s.") % {"id": id})
    if len(twins) > 1:
        message = _("This campaign is here several times: %(campaigns)s. Choose with --into ID.")
        listed = ", ".join(f"{each.pk} ({each.name})" for each in twins)
        raise CommandError(message % {"campaigns": listed})
    return next(iter(twins), None)


def _bring_in(
    files: Files, name: str, options: dict[str, Any], known: QuerySet[Campaign]
) -> tuple[Campaign, list[str]]:
    if not isinstance(files, list):
        warnings = _unused(options)
        if twins := duplicates.of_backup(files, known):
            advice = _("With --continue, a backup brings the campaign up to date in place.")
            warnings += [*_already_here(twins[0]), advice]
        return backups.restore(files), warnings
    log = imports.read(files, **options)
    warnings = storing.warnings(log)
    warnings += [_("Passed over: %(what)s") % {"what": at(*each)} for each in log.passed_over]
    twin = duplicates.of_log(log, known)
    warnings += _already_here(twin, in_part=duplicates.is_ahead(log, twin))
    name = "".join(filter(str.isprintable, name)).strip()[:TITLE_LENGTH]
    with transaction.atomic():
        campaign = storing.begin(name or _("Our year at sea"))
        storing.take_log(campaign, log)
    return campaign, warnings


def _already_here(twin: Campaign | None, *, in_part: bool = False) -> list[str]:
    message = (
        _("Its earlier games are already here in “%(name)s”, campaign %(id)d.")
        if in_part
        else _("This is already here as “%(name)s”, campaign %(id)d. Now it is here twice.")
    )
    return [message % {"name": twin.name, "id": twin.pk}] if twin else []


def _refusal(fault: imports.Unreadable) -> str:
    ways = [f"{_flag(w.option)} {shlex.quote(spelled(w.value))} ({w.label})" for w in fault.ways]
    if fault.option and not fault.choices:
        ways.insert(0, _flag(fault.option))
    advice = [_("Use %(flags)s.") % {"flags": _(" or ").join(ways)}] if ways else []
    # The first warning names the encoding, where that may be the cause.
    return " ".join([str(fault), *advice, *fault.report.warnings[:1]])
