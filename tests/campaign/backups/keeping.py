"""Campaigns worth backing up, and backups as people and their computers change them."""

import json
import zipfile
from io import BytesIO

from django.conf import settings
from PIL import Image, ImageDraw

from campaign.models import Note, Photo
from campaign.season2 import starting
from campaign.season2.storage import snapshots
from campaign.timeline import writer
from rules import season2
from rules.bots.random_bot import RandomBot

FIXTURES = settings.ASSETS_DIR / "fixtures"


def jpeg(colour="teal", size=(96, 64)):
    image, data = Image.new("RGB", size, colour), BytesIO()
    ImageDraw.Draw(image).polygon([(48, 8), (48, 48), (76, 48)], "ivory")
    image.save(data, "JPEG")
    return data.getvalue()


def play(campaign, moves=5000):
    """That many random answers, or to the end of the game. Returns how many were given."""
    bot, dealer = RandomBot("keeping"), season2.Dealer(campaign.secret)
    for given in range(moves):
        if not campaign.under_way:
            return given
        writer.play(campaign, bot.answer(snapshots.view_of(campaign).prompt), dealer=dealer)
    return moves


def prologue_under_way():
    campaign = starting.try_the_prologue(secret="keeping", owner_name="Alex")
    campaign.games.update(players=["Alex", "Zoë"])
    play(campaign, 12)
    snapshot, portrait = (
        Photo.objects.create(campaign=campaign, jpeg=jpeg(colour)) for colour in ("teal", "navy")
    )
    campaign.characters.filter(key="c1").update(photo=portrait)
    campaign.notes.create(
        about=Note.About.GAME,
        subject="1",
        text='Zoë says: "mind the [south]".\nBring biscuits.',
        photo=snapshot,
        author="Alex",
    )
    return campaign


def unzipped(data):
    with zipfile.ZipFile(BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(files, method=zipfile.ZIP_DEFLATED):
    data = BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def edited(data, change):
    """The backup, after `change` has been at its campaign.json."""
    files = unzipped(data)
    document = json.loads(files["campaign.json"])
    change(document)
    return zipped(files | {"campaign.json": json.dumps(document, indent=1).encode()})
