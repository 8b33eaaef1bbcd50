"""The `havenlog` command: Django's manage.py, with a short help page of its own."""

import os
import sys
from difflib import get_close_matches
from importlib.metadata import PackageNotFoundError, version
from io import TextIOWrapper

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line, get_commands, load_command_class
from django.utils import translation
from django.utils.translation import gettext as _


def main() -> None:
    if isinstance(sys.stdout, TextIOWrapper):
        # As on stderr: a pipe on Windows has an encoding that lacks most letters.
        sys.stdout.reconfigure(errors="backslashreplace")
    # Not setdefault: a variable left over from another Django project must not apply here.
    os.environ["DJANGO_SETTINGS_MODULE"] = "campaign.settings"
    try:
        django.setup()
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    except OSError as error:
        # Without settings there are no translations.
        sys.exit(
            f"Haven Log cannot use its data folder ({error}). "
            "Set HAVENLOG_DATA_DIR to a folder that you can write to."
        )

    from .people.language import of_the_shell

    translation.activate(of_the_shell())
    arguments = sys.argv[1:]
    if arguments in ([], ["help"], ["--help"], ["-h"]):
        print(_overview())
    elif arguments in (["version"], ["--version"]):
        print(_version())
    elif arguments[0] == "help" or arguments[0] in get_commands():
        execute_from_command_line(["havenlog", *arguments])
    else:
        sys.exit(_unknown(arguments[0]))


def _own_commands() -> list[str]:
    names = [name for name, app in get_commands().items() if app == "campaign"]
    return sorted(names, key=lambda name: (name != "start", name))


def _overview() -> str:
    from .backups.trash import whereabouts

    names = _own_commands()
    width = max(map(len, names))
    return "\n".join(
        [
            _("Haven Log keeps your campaign and plays it with you."),
            "",
            *(f"  havenlog {n:{width}}  {load_command_class('campaign', n).help}" for n in names),
            "",
            _("Add --help to a command to see its options."),
            whereabouts(),
        ]
    )


def _version() -> str:
    try:
        return f"Haven Log {version('havenlog')}"
    except PackageNotFoundError:
        return _("Haven Log, run from a checkout that is not installed")


def _unknown(name: str) -> str:
    if close := get_close_matches(name, _own_commands(), n=1):
        message = _("There is no command “%(name)s”. Did you mean “%(close)s”?")
        return message % {"name": name, "close": close[0]}
    return _("There is no command “%(name)s”. Run “havenlog” to list them.") % {"name": name}
