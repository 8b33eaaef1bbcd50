from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandError
from django.db import transaction
from django.utils.translation import gettext as _

from ... import backups, imports
from ...catch_up import files as kinds
from ...catch_up import storing
from ...catch_up.options import OptionsForm, spelled
from ...models import Campaign
from ...models.campaign import TITLE_LENGTH
from ..arguments import account_named
from ..base import HavenlogCommand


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
        ):
            parser.add_argument(_flag(option), metavar=metavar, help=text)
        parser.add_argument(
            "--owner", metavar="NAME", help=_("On a hosted site, the account that it is for.")
        )

    def handle(self, *args: Any, files: list[Path], **options: Any) -> None:
        answers = OptionsForm(options)
        for option, errors in answers.errors.items():
            raise CommandError(f"{_flag(option)}: {errors[0]}")
        owner = account_named(options["owner"]) if options["owner"] else None
        try:
            campaign, warnings = _bring_in(files, answers.options())
        except backups.BackupError as fault:
            raise CommandError(str(fault)) from fault
        except imports.Unreadable as fault:
            raise CommandError(f"{fault} {_advice(fault)}".strip()) from fault
        if owner:
            Campaign.objects.filter(pk=campaign.pk).update(owner=owner)
        elif settings.HOSTED:
            unseen = _("Nobody sees it until you run “havenlog give_campaign %(id)d NAME”.")
            warnings.append(unseen % {"id": campaign.pk})
        made = _("“%(name)s” is campaign %(id)d.") % {"name": campaign.name, "id": campaign.pk}
        result = {"id": campaign.pk, "name": campaign.name, "warnings": warnings}
        self.write_result(result, "\n".join((*warnings, made)))


def _bring_in(paths: list[Path], options: dict[str, Any]) -> tuple[Campaign, list[str]]:
    kinds.check_sizes([path.stat().st_size for path in paths])
    files = [path.read_bytes() for path in paths]
    if kinds.is_backup(files):
        unused = _("A backup is restored as it is, so %(flag)s was not used.")
        return backups.restore(files[0]), [unused % {"flag": _flag(name)} for name in options]
    log = imports.read(files, **options)
    name = "".join(filter(str.isprintable, paths[0].stem)).strip()[:TITLE_LENGTH]
    with transaction.atomic():
        campaign = storing.begin(name or _("Our year at sea"))
        storing.take_log(campaign, log)
    return campaign, storing.warnings(log)


def _advice(fault: imports.Unreadable) -> str:
    if fault.option is None:
        return ""
    flag = _flag(fault.option)
    ways = [f"{flag} {spelled(value)} ({label})" for label, value in fault.choices] or [flag]
    return _("Use %(flags)s.") % {"flags": _(" or ").join(ways)}
