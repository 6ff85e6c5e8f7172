import hashlib
import json

import pytest

from dicebowl.commands import guests as guest_commands
from dicebowl.commands import play, stages
from dicebowl.dice.sources import sealed_dice
from dicebowl.errors import Conflict
from dicebowl.party.events import Left, ModeChanged, Thrown
from tests.party.evening import SHORT, SIHONG


def secret(evening):
    return evening.host.store.secret(evening.code, f"stage {evening.stage.number}")


def test_the_seal_covers_the_secret_the_rules_and_the_seating(hold):
    stage = hold(SHORT, 2).play_out().stage
    covered = bytes.fromhex(stage.secret) + stage.terms.encode()
    assert hashlib.sha256(covered).hexdigest() == stage.seal
    assert json.loads(stage.terms)["seating"] == [[1, [[1, "Guest 1"], [2, "Guest 2"]]]]
    assert json.loads(stage.terms)["rules"]["pool"]["zhuangyuan"] == 1


def test_the_cut_comes_once_between_the_seal_and_the_start(hold):
    evening = hold(guests=2)
    with evening.refused("after the seal"):
        evening.do(stages.cut, "88")
    evening.do(stages.seal)
    with evening.refused("1 to 32 digits"):
        evening.do(stages.cut, "lucky")
    evening.do(stages.cut, "０８ 15")
    with evening.refused("comes once"):
        evening.do(stages.cut, "88")
    assert evening.start().view()["cut"] == "0815"


def test_skips_retries_names_and_arrivals_change_nobodys_dice(hold):
    evening = hold("beetle-drive", 3)
    evening.do(stages.seal)
    evening.do(stages.cut, "88")
    evening.start()
    for step in range(18):
        with pytest.raises(ConnectionError), evening.host.change(evening.code) as draft:
            play.throw(draft)
            raise ConnectionError
        evening.do(play.skip if step % 4 == 0 else play.throw)
        if step == 6:
            evening.do(guest_commands.join, "Late")
            evening.do(guest_commands.rename, 1, "Ann", None)
            evening.record(Left(2))
    throws = [m.action for m in evening.stage.tables[1].moves if isinstance(m.action, Thrown)]
    for guest in (1, 2, 3, 4):
        thrown = [each.dice for each in throws if each.guest == guest]
        due = [sealed_dice(1, secret(evening), "88", guest, n + 1) for n in range(len(thrown))]
        assert thrown == due != []


def test_no_state_or_log_holds_the_secret_until_the_last_table_ends(hold):
    evening = hold(SHORT, 4, table_size=2).start()
    while evening.view()["turn"]:
        evening.do(play.throw)
    hidden = secret(evening).hex()
    assert hidden not in repr((evening.party, evening.host.store.records(evening.code)))
    assert evening.play_out().view()["secret"] == hidden


@pytest.mark.parametrize("abandon", [stages.stop, stages.play_again])
@pytest.mark.parametrize("begin", [stages.seal, stages.start])
def test_an_abandoned_stage_reveals_its_secret(hold, begin, abandon):
    evening = hold(guests=2)
    evening.do(begin)
    hidden = secret(evening).hex()
    evening.do(abandon)
    assert evening.party.on_record[0].secret == hidden


def test_each_stage_has_a_new_secret_even_within_one_commit(hold):
    evening = hold(SHORT, 2, mode="real")
    with evening.host.change(evening.code) as draft:
        stages.start(draft)
        draft.record(Thrown(1, 1, tuple(map(int, SIHONG)), typed=True))
        stages.play_again(draft)
        stages.start(draft)
    assert evening.party.earlier[0].secret not in (None, secret(evening).hex())


def test_a_refused_seal_leaves_no_secret_behind(hold):
    evening = hold(SHORT)
    with evening.host.change(evening.code) as draft:
        with pytest.raises(Conflict, match="Nobody is seated"):
            stages.seal(draft)
        guest_commands.join(draft, "Ann")
    assert evening.play_out().party.finished


def test_the_app_throws_no_dice_that_everyone_could_foresee(hold):
    evening = hold(SHORT, 2, mode="real").start()
    evening.type(SIHONG)
    evening.do(play.undo)
    evening.record(ModeChanged(1, "app"))
    with evening.refused("has been revealed"):
        evening.do(play.throw)
