"""Writes the present format's frozen files. fixtures/README.md says when."""

import json
import os
import sys
from datetime import UTC, datetime
from string import Formatter

import django

EVENING = datetime(2026, 1, 8, 19, 30, tzinfo=UTC)


def present_codes():
    """Every code that can be stored."""
    from rules import season2
    from rules.season2.catalogue import CARDS, CONTENTS, PLACES
    from rules.season2.hooks import FEATURES
    from rules.season2.phrases import PHRASES

    def with_parameters(phrase):
        names = {name for _text, name, _spec, _how in Formatter().parse(phrase.sentence) if name}
        return f"{phrase.code}({', '.join(sorted(names))})"

    return {
        "steps": sorted(kind.__struct_config__.tag for kind in season2.ENGINE.step_types()),
        "phrases": sorted(map(with_parameters, PHRASES.values())),
        "terms": sorted(FEATURES),
        "cards": sorted(CARDS),
        "places": sorted(PLACES),
        "contents": sorted(CONTENTS),
    }


def later_month():
    """The sample up to March, a March lost at a real table, and its second attempt under way."""
    from campaign import sample, starting
    from campaign.timeline import reader, writer
    from rules.season2 import GameResult, tracker
    from tests.campaign.backups.keeping import play

    campaign = sample.add_sample(before="march")
    starting.start_game(campaign, ("Alex", "Sam"), prologue=False, depth="result")
    while not reader.view_of(campaign).turn:
        play(campaign, 1)
    writer.play(campaign, tracker.FinishTracking(GameResult(False, plague=("cairo",))))
    play(campaign)
    starting.start_game(campaign, ("Alex", "Sam", "Robin"), prologue=False)
    while reader.view_of(campaign).turn < 2:
        play(campaign, 1)
    return campaign


def undated_backup(campaign):
    from campaign import backups
    from campaign.models import Campaign

    Campaign.objects.filter(pk=campaign.pk).update(created=EVENING)
    campaign.games.update(date=EVENING.date())
    campaign.entries.update(at=EVENING)
    campaign.notes.update(written=EVENING)
    return backups.export(campaign)


def main():
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"  # a throwaway data folder
    django.setup()
    from campaign.management.base import migrate_if_needed
    from campaign.models.timeline import FORMAT
    from tests.campaign.backups.keeping import FIXTURES, prologue_under_way

    plain, sealed = FIXTURES / f"format-{FORMAT}", FIXTURES / "legacy" / f"format-{FORMAT}"
    if plain.exists() and sys.argv[1:] != ["--again"]:
        sys.exit(f"Format {FORMAT} is frozen. If it was never released, add --again.")
    migrate_if_needed()
    files = {
        plain / "prologue.havenlog.zip": undated_backup(prologue_under_way()),
        sealed / "march.havenlog.zip": undated_backup(later_month()),
        sealed / "codes.json": json.dumps(present_codes(), indent=0).encode() + b"\n",
    }
    for path, content in files.items():
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content)
        print(f"{path.relative_to(FIXTURES.parent)}: {len(content)} bytes")


if __name__ == "__main__":
    main()
