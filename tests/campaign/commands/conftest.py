import json

import pytest
from django.core.management import load_command_class

from tests.campaign.season2.reports.conftest import no_pango  # noqa: F401


class Havenlog:
    """Runs a command as the command line does."""

    def __init__(self, capsys):
        self._capsys = capsys

    def __call__(self, name, *arguments):
        command = load_command_class("campaign", name)
        command.run_from_argv(["havenlog", name, *map(str, arguments)])
        return self._capsys.readouterr()

    def json(self, *arguments):
        return json.loads(self(*arguments, "--json").out)

    def refusal(self, *arguments):
        with pytest.raises(SystemExit) as stopped:
            self(*arguments)
        out, err = self._capsys.readouterr()
        assert (stopped.value.code, out, err.count("\n")) == (1, "", 1)
        return err


@pytest.fixture
def havenlog(transactional_db, capsys):
    return Havenlog(capsys)
