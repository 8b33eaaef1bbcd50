import errno
import socket
import threading
import webbrowser
from argparse import ArgumentParser, ArgumentTypeError
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.core.management import CommandError
from django.core.wsgi import get_wsgi_application
from django.db import connection
from django.urls import reverse
from django.utils.translation import gettext as _
from waitress.server import create_server

from ... import access, safekeeping
from ...bots.watching import minding_the_bots
from ...express import ExpressLane
from ...joining import network, qr
from ...memory import settle_in
from ..base import HavenlogCommand

LOOPBACK, EVERYWHERE = "127.0.0.1", "0.0.0.0"
CONNECTIONS = 400  # each open page keeps one or two, and Windows can watch no more than 512
USUAL_PORTS = range(8000, 8100)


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

    def handle(
        self, *args: Any, port: int | None, lan: bool, no_browser: bool, **options: Any
    ) -> None:
        host = EVERYWHERE if lan else LOOPBACK
        lan = lan and not settings.HOSTED  # a hosted site keeps its name, and has no owner's link
        if lan:
            # Any name will do now, as a name alone lets nobody in.
            settings.LAN, settings.ALLOWED_HOSTS = True, ["*"]
        application = get_wsgi_application()
        path = reverse("owner-link", args=(access.owner_key(),)) if lan else "/"
        with listen(host, port) as listener, suppress(KeyboardInterrupt):
            server: Any = create_server(
                application,
                sockets=[listener],
                threads=8,
                connection_limit=CONNECTIONS,
                clear_untrusted_proxy_headers=not settings.HOSTED,
            )
            if connection.vendor == "sqlite":  # on a database server, threads do useful waiting
                server.task_dispatcher = ExpressLane(server.task_dispatcher)
            taken = listener.getsockname()[1]
            address = f"http://{LOOPBACK}:{taken}{path}"
            self.stdout.write(_("Haven Log is running at %(address)s") % {"address": address})
            self.stdout.write(safekeeping.whereabouts())
            if settings.HOSTED:
                self.stdout.write(_("It is hosted as %(address)s") % {"address": settings.SITE_URL})
            if lan:
                self.show_links([f"http://{each}:{taken}{path}" for each in network.addresses()])
            self.stdout.write(_("Press Ctrl-C to stop."))
            self.stdout.flush()
            if not (no_browser or settings.HOSTED):
                # Some browsers do not return until they are closed.
                threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
            settle_in()
            with safekeeping.keeping_watch(), minding_the_bots():
                server.run()
        self.stdout.write("\n" + _("Haven Log has stopped. Everything is saved."))

    def show_links(self, links: list[str]) -> None:
        if not links:
            self.stdout.write(_("This computer is on no network, so phones cannot join yet."))
            return
        self.stdout.write("\n" + _("The owner’s link, for your own phone. Keep it to yourself:"))
        self.stdout.write(links[0])
        with suppress(UnicodeEncodeError):  # a terminal without block characters
            self.stdout.write(qr.as_text(links[0], coloured=self.stdout.isatty()))
        for other in links[1:]:
            self.stdout.write(_("If that does not open, try %(link)s") % {"link": other})
        self.stdout.write(_("For the other players, open a campaign and choose Invite.") + "\n\n")


def port_number(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise ArgumentTypeError(_("use a number up to 65535, such as 8000"))
    return int(text)


def listen(host: str, port: int | None) -> socket.socket:
    """Hold the port from the start, so that nothing takes it between a check and its use."""
    if port is None:
        for candidate in USUAL_PORTS:
            with suppress(OSError):
                return socket.create_server((host, candidate))
        port = 0  # any free one
    try:
        return socket.create_server((host, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            message = _(
                "Port %(port)d is in use, perhaps by Haven Log itself. "
                "Choose another, or leave out --port to take a free one."
            )
        else:
            message = _("Port %(port)d cannot be used: %(reason)s")
        raise CommandError(message % {"port": port, "reason": error.strerror}) from error
