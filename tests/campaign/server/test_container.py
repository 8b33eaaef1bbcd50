"""No test builds the image, so these keep its files in step with the project."""

import json
import re
import tomllib
from pathlib import Path

from campaign.management.commands.start import Command
from scripts.system_packages import PACKAGES

ROOT = Path(__file__).parents[3]
DOCKERFILE = (ROOT / "Dockerfile").read_text()


def test_the_image_gets_all_that_the_wheel_is_built_from():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    wheel = project["tool"]["hatch"]["build"]["targets"]["wheel"]
    needed = {*wheel["packages"], *wheel["force-include"], *project["project"]["license-files"]}
    needed |= {"pyproject.toml", project["project"]["readme"]}
    needed |= set(re.findall(r"/source/(\S+)", DOCKERFILE))
    assert needed == set(re.findall(r"(?m)^!(.*)", (ROOT / ".dockerignore").read_text()))
    assert all((ROOT / name).exists() for name in needed)


def test_the_image_can_print():
    assert " ".join(PACKAGES["Pango"]["apt-get"]) in DOCKERFILE


def test_the_image_listens_where_caddy_looks_for_it():
    program, name, *arguments = json.loads(re.search(r"(?m)^CMD (.*)", DOCKERFILE)[1])
    options = Command().create_parser(program, name).parse_args(arguments)
    assert (name, options.lan) == ("start", True)
    assert f"HAVENLOG_UPSTREAM: havenlog:{options.port}" in (ROOT / "compose.yaml").read_text()
