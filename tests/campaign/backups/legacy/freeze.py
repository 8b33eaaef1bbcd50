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
    from campaign.titles import registered
    from rules.season2.catalogue import CONTENTS

    def with_parameters(phrase):
        names = {name for _text, name, _spec, _how in Formatter().parse(phrase.sentence) if name}
        return f"{phrase.code}({', '.join(sorted(names))})"

    codes = {"season2 contents": CONTENTS}
    for title in registered().values():
        kinds = {
            "steps": (kind.__struct_config__.tag for kind in title.engine.step_types()),
            "phrases": map(with_parameters, title.phrases.values()),
            "terms": title.terms,
            "cards": title.cards,
            "places": title.places,
        }
        codes |= {f"{title.id} {kind}": ids for kind, ids in kinds.items()}
    return {kind: sorted(ids) for kind, ids in codes.items()}


def classic_table():
    """A finished game with a Bio-Terrorist, and one with most other modules under way."""
    from campaign.classic import setting_up
    from rules.classic import Settings
    from tests.campaign.classic.tables import play_at_random, started

    players = ("Alex", "Sam", "Robin")
    campaign = started(players, modules=("bio-terrorist",), open_hands=False)
    play_at_random(campaign)
    modules = ("quarantines", "virulent-strain", "hinterlands", "emergency-events", "superbug")
    setting_up.keep(campaign, Settings(modules=modules))
    setting_up.start(campaign, players, rematch=False)
    play_at_random(campaign, until=lambda state: state.turn.number == 3)
    return campaign


def later_month():
    """The sample up to March, a March lost at a real table, and its second attempt under way."""
    from campaign.season2 import sample, starting
    from campaign.season2.storage import snapshots
    from campaign.timeline import writer
    from rules.season2 import GameResult, tracker
    from tests.campaign.backups.keeping import play

    campaign = sample.add_sample(before="march")
    starting.start_game(campaign, ("Alex", "Sam"), prologue=False, depth="result")
    while not snapshots.view_of(campaign).turn:
        play(campaign, 1)
    writer.play(campaign, tracker.FinishTracking(GameResult(False, plague=("cairo",))))
    play(campaign)
    starting.start_game(campaign, ("Alex", "Sam", "Robin"), prologue=False)
    while snapshots.view_of(campaign).turn < 2:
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
        plain / "classic.havenlog.zip": undated_backup(classic_table()),
        sealed / "march.havenlog.zip": undated_backup(later_month()),
        sealed / "codes.json": json.dumps(present_codes(), indent=0).encode() + b"\n",
    }
    for path, content in files.items():
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content)
        print(f"{path.relative_to(FIXTURES.parent)}: {len(content)} bytes")


if __name__ == "__main__":
    main()
