import ast
from string import Formatter

import pytest

from tools import catalogs


def placeholders(text):
    return {(name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None}


def forms(text):
    return (text,) if isinstance(text, str) else text or ("",)


@pytest.mark.parametrize("language", catalogs.LANGUAGES)
def test_a_catalog_is_complete_and_fresh_and_keeps_its_placeholders(language):
    catalog = catalogs.updated(language)
    for message in (each for each in catalog if each.id):
        [translation], english = forms(message.string), forms(message.id)[-1]
        assert translation, f"Not translated: {english}"
        assert placeholders(translation) == placeholders(english), english
    for suffix, content in catalogs.files(catalog).items():
        fresh = (catalogs.LOCALES / language).with_suffix(suffix).read_bytes() == content
        assert fresh, "Run tools/catalogs.py"


def test_no_message_hides_from_the_catalogs():
    """Messages are not found inside f-strings, nor when they are f-strings themselves."""

    def is_message(node):
        return isinstance(node, ast.Call) and getattr(node.func, "id", "") in catalogs.KEYWORDS

    hidden = []
    for path in catalogs.SOURCE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            inside = isinstance(node, ast.JoinedStr) and any(map(is_message, ast.walk(node)))
            if inside or (is_message(node) and isinstance(node.args[0], ast.JoinedStr)):
                hidden.append(f"{path.name}:{node.lineno}")
    assert not hidden


@pytest.mark.parametrize(
    ("language", "words"), [("zh_CN", ["代码", "只脚"]), ("zh_TW", ["代碼", "腿"])]
)
def test_one_thing_has_one_word(language, words):
    """A party's code is 编号, and a leg is 腿 on the mainland and 腳 in Taiwan."""
    catalog = (catalogs.LOCALES / f"{language}.po").read_text(encoding="utf-8")
    assert not [word for word in words if word in catalog]
