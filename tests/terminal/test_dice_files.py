import pytest

from dicebowl.dice.scripted import MAX_FILE, read_dice_file
from dicebowl.errors import Refusal
from dicebowl.games.throws import VOID, Throw

TEXT = "# 中秋博饼\n444411\n\n１，２、3 4 5 6  ＃ 对堂\nX\n,,,,,\n6;6;5;5;3;2\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk", "big5"])
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, encoding):
    text = TEXT.replace("饼", "餅").replace("对", "對") if encoding == "big5" else TEXT
    (path := tmp_path / "dice.txt").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert read_dice_file(path, 6) == [
        Throw((4, 4, 4, 4, 1, 1)),
        Throw((1, 2, 3, 4, 5, 6)),
        VOID,
        Throw((6, 6, 5, 5, 3, 2)),
    ]


def test_a_spreadsheet_error_is_not_taken_for_a_comment(script):
    with pytest.raises(Refusal, match="Line 2"):
        read_dice_file(script("1,2,3,4,5,6 #REF!,2,3,4,5,6"), 6)


def test_a_file_past_the_limit_is_refused(tmp_path):
    (path := tmp_path / "dice.txt").write_bytes(b"1\n" * (MAX_FILE // 2 + 1))
    with pytest.raises(Refusal, match="16 MiB"):
        read_dice_file(path, 1)


def test_the_first_bad_line_is_refused_by_number_before_any_play(dicebowl, report, script):
    file = script("123456 #note 123456 123457 12 123457")
    done = dicebowl("play", "bobing", "--auto", "--dice", file, status=2)
    assert "Line 4: “7” is not a face" in done.stderr
    assert not done.stdout
    assert report("history") == {"games": []}


def test_a_file_that_runs_out_leaves_a_game_that_another_file_ends(dicebowl, report, script):
    first = report("play", "beetle", "--dice", script("1 2 x"))
    assert (first["finished"], first["throws"], first["winner"]) == (False, 3, None)
    done = dicebowl("resume", "--auto", "--dice", script("1 2 3 3 3 4 4 5 5 6 1 1"))
    assert "Player 2 has drawn every part, and wins!" in done.stdout
    assert "2 throws left over" in done.stderr
    last = report("resume", first["id"].lower())
    assert (last["finished"], last["throws"], last["winner"]) == (True, 13, "2")
