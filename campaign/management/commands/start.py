import errno
import os
import socket
import threading
import webbrowser
from argparse import ArgumentParser, ArgumentTypeError
from contextlib import ExitStack, closing, suppress
from typing import Any
from wsgiref.types import WSGIApplication

from django.conf import settings
from django.core.management import CommandError
from django.core.wsgi import get_wsgi_application
from django.db import connection
from django.urls import reverse
from django.utils.translation import gettext as _
from waitress.server import BaseWSGIServer, create_server

from campaign import access
from campaign.backups import trash
from campaign.backups.automatic.schedule import making_copies
from campaign.bots.watching import minding_the_bots
from campaign.jobs.queue import queue
from campaign.live import intake
from campaign.people.accounts import first
from campaign.people.joining import network, qr
from campaign.people.joining.phones import PhoneSwitch
from campaign.server import locks, ports, stopping
from campaign.server.integrity import checker
from campaign.server.memory import settle_in

from ..base import DamagedDatabaseError, HavenlogCommand


class Command(HavenlogCommand):
    help = _("Start Haven Log and open it in your browser.")

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--port",
            type=port_number,
            metavar="N",
            help=_("The port to use. Otherwise it is the first free one from 8000."),
        )
        parser.add_argument(
            "--lan", action="store_true", help=_("Let phones on the same network join.")
        )
        parser.add_argument("--no-browser", action="store_true", help=_("Do not open a browser."))

    def prepare_database(self) -> None:
        try:
            super().prepare_database()
        except DamagedDatabaseError as error:
            if settings.HOSTED or not error.copy:
                raise
            self.stderr.write(str(error))
            checker.fault = error.fault  # the start page offers the copy

    def handle(
        self, *args: Any, port: int | None, lan: bool, no_browser: bool, **options: Any
    ) -> None:
        listeners = listen(port, everywhere=lan)
        lan = lan and not settings.HOSTED  # a hosted site keeps its name, and has no owner's link
        taken = listeners[0].getsockname()[1]
        application: WSGIApplication = get_wsgi_application()
        phones = PhoneSwitch(
            taken,
            make_server=lambda more, parts: web_server(application, more, parts),
            announce=lambda: self.show_owner_link(taken),
        )
        if not settings.HOSTED:
            application = phones.guard(application)
        if lan:
            phones.start_open()
        with locks.serving(), ExitStack() as stack, suppress(KeyboardInterrupt):
            server = web_server(application, [stack.enter_context(each) for each in listeners], {})
            address = owner_link(ports.LOOPBACK, taken)
            self.stdout.write(_("Haven Log is running at %(address)s") % {"address": address})
            self.stdout.write(trash.whereabouts())
            if os.environ.get("DATABASE_URL") and connection.vendor == "sqlite":
                self.stdout.write(
                    _(
                        "DATABASE_URL is ignored. If it is meant for Haven Log, "
                        "name it HAVENLOG_DATABASE_URL."
                    )
                )
            if settings.HOSTED:
                self.stdout.write(_("It is hosted as %(address)s") % {"address": settings.SITE_URL})
            if first.is_needed():
                self.stdout.write(_("Open this link to make the first account:"))
                self.stdout.write(first.link())
            if lan:
                self.show_links(taken)
            self.stdout.write(_("Press Ctrl-C to stop."))
            self.stdout.flush()
            if not (no_browser or settings.HOSTED):
                # Some browsers do not return until they are closed.
                threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
            settle_in()
            with making_copies(), minding_the_bots(), closing(queue), closing(phones):
                server.run()
        stopping.close_connections()
        stopped = _("Haven Log has stopped. Everything is saved.")
        if checker.fault:
            stopped = _("Haven Log has stopped. Its database still needs repair.")
        with suppress(OSError):  # the terminal may be gone
            self.stdout.write("\n" + stopped)

    def show_owner_link(self, port: int) -> None:
        """Any browser but the one that allowed phones needs it from now on."""
        message = _("Phones are allowed. In another browser on this computer, open %(link)s")
        with suppress(OSError):  # the terminal may be gone
            self.stdout.write(message % {"link": owner_link(ports.LOOPBACK, port)})
            self.stdout.flush()

    def show_links(self, port: int) -> None:
        links = [owner_link(each, port) for each in network.addresses()]
        if not links:
            self.stdout.write(_("This computer is on no network, so phones cannot join yet."))
            return
        self.stdout.write("\n" + _("The owner’s link, for your own phone. Keep it to yourself:"))
        self.stdout.write(links[0])
        code = qr.as_text(links[0], coloured=self.stdout.isatty())
        with suppress(UnicodeEncodeError):  # a terminal without block characters
            code.encode(self.stdout.encoding or "utf-8")
            self.stdout.write(code)
        for other in links[1:]:
            self.stdout.write(_("If that does not open, try %(link)s") % {"link": other})
        self.stdout.write(_("For the other players, open a campaign and choose Invite.") + "\n\n")


def owner_link(address: str, port: int) -> str:
    needs_proof = settings.LAN and not settings.HOSTED
    path = reverse("owner-link", args=(access.owner_key(),)) if needs_proof else "/"
    return f"http://{address}:{port}{path}"


def port_number(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise ArgumentTypeError(_("use a number up to 65535, such as 8000"))
    return int(text)


def web_server(application: Any, listeners: list[socket.socket], parts: dict[int, Any]) -> Any:
    server: Any = create_server(
        application,
        map=parts,
        sockets=listeners,
        threads=8,
        connection_limit=intake.CONNECTIONS,
        recv_bytes=256 * 1024,  # or a large upload takes a turn of the loop for every 8 KB
        clear_untrusted_proxy_headers=False,  # a site that is not hosted refuses such requests
    )
    for each in parts.values():
        if isinstance(each, BaseWSGIServer):
            each.channel_class = intake.Channel
    return server


def listen(port: int | None, *, everywhere: bool) -> list[socket.socket]:
    try:
        return ports.listen(port, network.addresses() if everywhere else None)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            message = _(
                "Port %(port)d is in use, perhaps by Haven Log itself. "
                "Choose another, or leave out --port to take a free one."
            )
        else:
            message = _("Port %(port)d cannot be used: %(reason)s")
        raise CommandError(message % {"port": port or 0, "reason": error.strerror}) from error
