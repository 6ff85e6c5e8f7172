import re
import shlex
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
READMES = sorted(ROOT.glob("README*.md"))


def examples():
    lines = (line for path in READMES for line in path.read_text("utf-8").splitlines())
    commands = {
        tuple(shlex.split(line, comments=True)[1:]) for line in lines if line[:6] == "./run "
    }
    # `serve` would listen on the network. Its own tests keep it on loopback.
    return sorted(commands - {("serve",)})


@pytest.mark.parametrize("command", examples(), ids=" ".join)
def test_an_example_runs(dicebowl, command):
    assert dicebowl(*command, input="q\n").stdout.strip()


@pytest.mark.parametrize("readme", READMES, ids=lambda path: path.name)
def test_the_length_of_a_game_is_the_computed_one(dicebowl, readme):
    half, most = re.findall(r"within (\d+)", dicebowl("odds", "bobing").stdout)[:2]
    assert re.search(rf"\b{half}\b\D+\b{most}\b", readme.read_text("utf-8"))


@pytest.mark.parametrize(
    "page", [*READMES, *sorted(ROOT.glob("docs/**/*.md"))], ids=lambda p: p.name
)
def test_every_link_leads_somewhere(page):
    for target, heading in re.findall(
        r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")
    ):
        path = page.parent / target if target else page
        assert path.exists(), target
        if heading:
            titles = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
            assert heading in [re.sub(r"[^\w -]", "", t).lower().replace(" ", "-") for t in titles]
