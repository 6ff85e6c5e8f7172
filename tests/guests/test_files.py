import errno
import os
import subprocess
import sys

import pytest

from dicebowl.errors import Fault, Refusal
from dicebowl.files import decode, write_new
from dicebowl.rulesets import parse_rules

TITLES = {
    "gbk": ["中秋博饼", "我家的规则", "厦门博饼"],
    "cp950": ["博餅", "中秋博餅", "我家的規則"],
    "cp1252": ["Café night", "Zoë’s rules", "£5 prizes"],
    "utf-16": ["博饼"],
    "utf-16-le": ["博饼"],
    "utf-16-be": ["Ours"],
    "utf-32": ["博饼"],
}


@pytest.mark.parametrize(("codec", "title"), [(c, t) for c in TITLES for t in TITLES[c]])
@pytest.mark.parametrize("comments", [0, 50])
def test_a_rule_file_opens_however_it_was_saved(codec, title, comments):
    text = "# Our rules\r\n" * comments + f'format = 1\r\nbased_on = "bobing"\r\ntitle = "{title}"'
    assert parse_rules(text.encode(codec), "file") == parse_rules(text.encode(), "file")


@pytest.mark.parametrize(
    ("codec", "text"),
    [
        *(("gb18030", text) for text in ("张三", "王芳\n李娜", "陳怡君", "刘䶮")),
        *(("cp950", text) for text in ("陳怡君", "林志明", "許功蓋", "姓名,Amy")),
        *(("cp1252", text) for text in ("José", "Müller", "Zoë O’Neil", "Conceição", "Peña")),
        *(("utf-8", text) for text in ("é", "Ян", "Łukasz", "郑伟", "😀")),
    ],
)
def test_a_few_characters_are_enough(codec, text):
    assert decode(text.encode(codec), "file").text == text


def test_a_named_encoding_overrules_the_guess_but_not_a_byte_order_mark():
    assert decode("郑伟".encode("gbk"), "file", "gb2312") == ("郑伟", "GBK")
    assert decode("José".encode("mac-roman"), "file", "Mac-Roman").text == "José"
    assert decode("郑伟".encode("utf-16"), "file", "BIG5") == ("郑伟", "UTF-16")


@pytest.mark.parametrize(
    ("codec", "given", "name"), [("utf-8", None, "UTF-8"), ("gbk", "GBK", "GBK")]
)
def test_one_damaged_line_is_named_and_does_not_garble_the_rest(codec, given, name):
    data = "张三\n李四\n王小明\n陈丽华\n".encode(codec) + b"Jos\xe9\n"
    with pytest.raises(Refusal, match=f"Line 5 of file is not valid {name}"):
        decode(data, "file", given)


def test_utf_8_is_read_without_importing_chardet():
    code = "import sys, dicebowl.files as f; f.decode('状元'.encode(), 'x'); print(*sys.modules)"
    assert "chardet" not in subprocess.check_output([sys.executable, "-c", code], text=True)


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
