"""One screen with no server, as the browser edition runs it."""

import re
import subprocess
import sys
from contextlib import closing
from html import unescape

import pytest

from dicebowl.commands import Parties
from dicebowl.errors import Problem
from dicebowl.rulesets import SHIPPED
from dicebowl.store import Store
from dicebowl.text import reading
from dicebowl.views.one_screen.messages import answer

NOTHING, SIHONG = [1, 2, 3, 5, 6, 6], [4, 4, 4, 4, 2, 3]


class Page:
    def __init__(self, parties):
        self.parties, self.code = parties, None

    @property
    def table(self):
        return self.parties.party(self.code).stage.tables[1]

    def send(self, do, **keys):
        message = {"do": do, "version": self.table.version if self.code else 0, **keys}
        answered = answer(self.parties, self.code, 1, message, served=False)
        self.code = answered.get("state", {}).get("code", self.code)
        return answered

    def words(self, do, **keys):
        answered = self.send(do, **keys)
        html = answered.get("state", answered)["html"]
        return " ".join(unescape(re.sub("<[^>]*>", " ", html)).split())

    def start(self, names="Ann, Bob, Cy", base="bobing", mode="real"):
        return self.words("start", names=names, fields={"base": base, "mode": mode})


@pytest.fixture
def page(home):
    with closing(Store(home)) as store:
        yield Page(Parties(store))


@pytest.mark.parametrize("base", SHIPPED)
def test_every_shipped_set_plays_to_the_end_and_again(page, base):
    with reading("zh-TW"):
        page.start("爸爸 妈妈 小明", base, "app")
        if page.table.game.can_call_last_round:
            page.send("last-round")
        while not page.table.finished:
            page.send("throw")
        assert page.send("summary")["text"].count("🏆") == 1
        assert "小明" in page.words("again")
    assert page.table.game.throws == 0


def test_the_record_of_a_game_verifies(page, dicebowl, tmp_path):
    page.start()
    page.send("throw", dice=[4] * 6)
    record = page.send("record")
    (tmp_path / record["name"]).write_text(record["text"], encoding="utf-8")
    assert dicebowl("verify", record["name"]).returncode == 0


def test_real_dice_can_be_undone_and_a_correction_that_moves_a_prize_asks_first(page):
    page.start()
    page.send("throw", dice=SIHONG)
    first = page.table.last_throw.seq
    assert "Undo Bob: No prize" in page.words("throw", result="none")
    assert "It is Bob's turn" in page.words("undo")

    assert "Ann" in page.send("correct", seq=first, dice=NOTHING)["question"]
    assert page.table.game.leaders == (1,)
    assert "Undo the correction" in page.words("correct", seq=first, dice=NOTHING, sure=True)
    assert page.table.game.leaders == ()


def test_people_skip_leave_come_back_and_arrive_until_the_last_round(page):
    page.start()
    assert "Undo the skip of Ann" in page.words("skip")
    assert "It is Cy's turn" in page.words("leave", guest=2)
    assert "Bob Comes back" in page.words("menu")
    page.send("return", guest=2)
    page.send("arrive", names="<b>Di</b>")
    page.send("last-round")
    assert "It is <b>Di</b>'s turn" in page.words("throw", dice=[4, 1, 2, 2, 3, 3])
    page.send("throw", dice=SIHONG)
    assert page.send("summary")["text"].splitlines()[1:] == [
        "🏆 <b>Di</b>: Zhuangyuan 状元 × 1",
        "Cy: Yixiu 一秀 × 1",
        "Ann: nothing",
        "Bob: nothing",
    ]


def test_a_throw_is_judged_with_no_game(page):
    throws = {"base": "beetle", "first": "4 4 4 4 6 6", "second": "４４４４１１"}
    assert "4,4,4,4,1,1 beats 4,4,4,4,6,6" in page.words("judge", fields=throws)
    assert "five alike" in page.words("rules", fields={"base": "bobing"})


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        ({"do": "start", "names": " ,\n", "fields": {"base": "bobing"}}, "Type the players"),
        ({"do": "start", "names": "A," * 101, "fields": {"base": "bobing"}}, "1 to 100"),
        ({"do": "start", "names": "A" * 30_000}, "too long"),
        ({"do": "form", "fields": {"base": "../beetle.toml"}}, "rule set"),
        ({"do": "judge", "fields": {"first": "444"}}, "6 dice"),
        ({"do": "throw", "dice": [7] * 6}, "not a face"),
        ({"do": "throw", "dice": NOTHING, "version": 1}, "moved on"),
        ({"do": "leave", "guest": 9}, "no such guest"),
        ({"do": "dance"}, "not something"),
    ],
)
def test_a_bad_message_is_refused_and_changes_nothing(page, message, cause):
    page.start()
    before = page.parties.party(page.code)
    with pytest.raises(Problem, match=cause):
        page.send(**message)
    assert page.parties.party(page.code) is before


def test_it_loads_none_of_the_libraries_that_a_browser_lacks():
    program = (
        "import sys; from dicebowl.views.one_screen import messages, page; page.draw_page('.');"
        "print({'fastapi', 'starlette', 'numpy', 'PIL', 'python_calamine'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "set()"
