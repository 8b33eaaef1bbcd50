import ast
import re
from pathlib import Path

import campaign as package
from campaign.season2 import starting
from campaign.timeline import writer
from rules import season2
from tests.campaign.season2.browsing.visiting import url, visit


def seen_on(page):
    return re.search(r'data-seen="([^"]+)"', page.html)[1]


def test_a_poll_is_empty_until_something_changes(guest, crewed):
    def changed_by(act):
        seen = seen_on(visit(guest, "overview", crewed))
        act()
        return guest.get(url("pulse", crewed), {"seen": seen}).status_code != 204

    havens = visit(guest, "edit-havens", crewed).values | {"haven-north": "Skerry"}
    note = {"subject": "campaign:", "text": "Tea"}
    assert not changed_by(lambda: guest.post(url("new-note", crewed), note | {"text": ""}))
    assert changed_by(lambda: guest.post(url("new-note", crewed), note))
    assert changed_by(lambda: guest.post(url("edit-havens", crewed), havens))
    assert changed_by(lambda: writer.play(crewed, season2.StartGame(2)))


def test_the_table_hears_of_a_new_name_but_not_of_its_own_tap(guest, crewed):
    starting.start_game(crewed, ("", ""), prologue=True)
    tap = {"revision": crewed.revision, "what": "stockpile", "number": 3}
    reply = guest.post(url("table-correct", crewed), tap, headers={"HX-Request": "true"})
    asked = {"revision": crewed.revision + 1, "seen": re.search(r'seen="(.+?)"', reply.text)[1]}
    assert guest.get(url("table-follow", crewed), asked).status_code == 204
    havens = visit(guest, "edit-havens", crewed).values | {"haven-north": "Skerry"}
    guest.post(url("edit-havens", crewed), havens)
    assert "Skerry" in guest.get(url("table-follow", crewed), asked).text


def test_whatever_handles_a_request_names_the_actor_to_the_writer():
    calls = [
        (f"{path.name}:{call.lineno}", {keyword.arg for keyword in call.keywords})
        for path in Path(package.__file__).parent.rglob("*.py")
        for function in ast.walk(ast.parse(path.read_text()))
        if isinstance(function, ast.FunctionDef) and "HttpRequest" in ast.unparse(function.args)
        for call in ast.walk(function)
        if isinstance(call, ast.Call) and ast.unparse(call.func) in ("writer.play", "undo.undo")
    ]
    assert calls
    assert [where for where, keywords in calls if "actor" not in keywords] == []
