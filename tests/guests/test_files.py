import errno
import os

import pytest

from dicebowl.errors import Fault, Refusal
from dicebowl.files import decode, write_new

SHORT = {
    "gbk": [
        "郑伟",
        "谢强",
        "张三",
        "王芳\n李娜",
        "陳怡君",
        'title = "博饼"',
        "4 4 4 # 状元",
        "刘䶮",
    ],
    "cp950": ["陳怡君", "林志明", "許功蓋", "王芳", 'title = "博餅"', "# 狀元", "姓名,Amy"],
    "cp1252": ["José", "Müller", "Zoë O’Neil", "Conceição", "ÉMILE", "Peña", "# 5 €"],
    "utf-8": ["é", "Ян", "Łukasz", "Σοφία", "郑伟", "😀", "Đỗ"],
    "utf-16-le": ["一一\n", "Ann", "张三\r\n李四"],
    "utf-16-be": ["一一\n", "Ann"],
    "utf-32": ["张三"],
}


@pytest.mark.parametrize(("codec", "text"), [(c, t) for c in SHORT for t in SHORT[c]])
def test_a_few_characters_are_enough(codec, text):
    data = text.encode("gb18030" if codec == "gbk" else codec)
    assert decode(data, "file").text == text.replace("\r", "")


def test_a_close_call_names_its_rival_and_can_be_overruled():
    data = "绮窗".encode("gbk")
    guess = decode(data, "file")
    assert {guess.encoding, guess.rival} == {"GBK", "Big5"}
    assert decode(data, "file", "gb2312") == ("绮窗", "GBK", None)
    assert decode(data, "file", "BIG5").encoding == "Big5"


@pytest.mark.parametrize(("codec", "name"), [("utf-8", "UTF-8"), ("gbk", "GBK")])
def test_one_damaged_line_is_named_and_does_not_garble_the_rest(codec, name):
    data = "张三\n李四\n王小明\n陈丽华\n".encode(codec) + b"Jos\xe9\n"
    with pytest.raises(Refusal, match=f"Line 5 of file is not valid {name}"):
        decode(data, "file")


def test_an_existing_file_is_replaced_only_when_asked(tmp_path):
    path = tmp_path / "out"
    write_new(path, b"first")
    with pytest.raises(Refusal, match="--force"):
        write_new(path, b"second")
    assert path.read_bytes() == b"first"
    write_new(path, b"third", replace=True)
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"third"]


@pytest.mark.parametrize(
    ("name", "cause"),
    [("no/out", "no folder"), (".", "is a folder"), ("a\0", "cannot be the name")],
)
def test_a_wrong_place_is_refused(tmp_path, name, cause):
    with pytest.raises(Refusal, match=cause):
        write_new(tmp_path / name, b"x", replace=True)


def fail(*arguments):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_a_full_disk_leaves_the_old_file(tmp_path, monkeypatch):
    (path := tmp_path / "out").write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(Fault, match="No space"):
        write_new(path, b"new", replace=True)
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"old"]


def test_a_disk_without_links(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "link", fail)
    write_new(tmp_path / "out", b"new")
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"new"]
