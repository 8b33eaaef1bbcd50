import json
from datetime import date

import pytest
from django.core.management import CommandError

from campaign.management import base


class Example(base.HavenlogCommand):
    offers_json = True
    error = None

    def handle(self, **options):
        if self.error:
            raise self.error
        self.write_result({"date": date(2026, 1, 2), "haven": "Süd"}, "All is well.")


@pytest.fixture
def run(transactional_db, capsys):
    def run(*arguments, error=None):
        command = Example()
        command.error = error
        command.run_from_argv(["havenlog", "example", *arguments])
        return capsys.readouterr().out

    return run


def test_the_result_is_text_or_one_json_object(run):
    assert run() == "All is well.\n"
    assert json.loads(run("--json")) == {"date": "2026-01-02", "haven": "Süd"}


@pytest.mark.parametrize(
    ("error", "line", "code"),
    [
        (CommandError("No such\ncampaign."), "No such campaign.", 1),
        (PermissionError(13, "Permission denied", "out.pdf"), "out.pdf: Permission denied", 1),
        (KeyError(7), "Something went wrong (KeyError(7)). Add --traceback to see where.", 1),
        (KeyboardInterrupt(), "Stopped.", 130),
    ],
)
def test_an_error_is_one_line_on_stderr(run, capsys, error, line, code):
    with pytest.raises(SystemExit) as stopped:
        run("--json", error=error)
    assert stopped.value.code == code
    assert capsys.readouterr() == ("", line + "\n")


def test_traceback_lets_the_error_through(run):
    with pytest.raises(KeyError):
        run("--traceback", error=KeyError(7))
