"""What the rule files of all games share."""

import re
from collections.abc import Iterable
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, model_validator

from dicebowl.errors import Refusal
from dicebowl.spelling import fold, nearest, plain, quoted

FORMAT = 1
LANGUAGES = ("en", "zh-CN", "zh-TW")
MAX_TEXT = 80

Place = tuple[str | int, ...]


class BadRule(Refusal):
    """A refusal that knows which key it is about, counting from the model that raises it."""

    place: Place = ()

    def at(self, *place: str | int) -> Self:
        self.place = place
        return self


def whole(least: int, most: int) -> BeforeValidator:
    def check(value: object) -> object:
        if type(value) is not int or not least <= value <= most:
            raise BadRule(
                "“{text}” is out of range: use a whole number from {least} to {most}, "
                "without quotation marks.",
                text=quoted(value),
                least=least,
                most=most,
            )
        return value

    return BeforeValidator(check)


def one_of(*known: str) -> BeforeValidator:
    def check(value: object) -> str:
        if (word := fold(str(value))) not in known:
            raise BadRule(
                "“{text}” is not one of {known}. Did you mean “{near}”?",
                text=quoted(value),
                known=", ".join(known),
                near=nearest(word, known),
            )
        return word

    return BeforeValidator(check)


def _listed(value: object) -> object:
    return [value] if isinstance(value, str | int) else value


def _id(value: str) -> str:
    if not re.fullmatch(r"[\w-]{1,40}", value):
        raise BadRule(
            "“{text}” cannot be an id: use up to 40 letters, digits, - or _.", text=quoted(value)
        )
    if fold(value) == "none":
        raise BadRule("The id “none” is kept for a throw that wins nothing.")
    return value


def _line(value: object) -> str:
    if not isinstance(value, str) or not 0 < len(line := plain(value)) <= MAX_TEXT:
        raise BadRule("Use a text of 1 to {most} characters, in quotation marks.", most=MAX_TEXT)
    return line


def _text(value: object) -> str | dict[str, str]:
    if not isinstance(value, dict) or not value:
        return _line(value)
    spellings = {fold(language): language for language in LANGUAGES} | {"zh": "zh-CN"}
    texts = {}
    for key, text in value.items():
        if (language := spellings.get(fold(key).replace("_", "-"))) is None:
            raise unknown_key(key, LANGUAGES)
        texts[language] = _line(text)
    return texts


Id = Annotated[str, AfterValidator(_id)]
Text = Annotated[str | dict[str, str], BeforeValidator(_text)]
OneOrMany = BeforeValidator(_listed)


def unknown_key(key: str, known: Iterable[str]) -> BadRule:
    return BadRule(
        "Unknown key “{text}”. Did you mean “{near}”?", text=quoted(key), near=nearest(key, known)
    ).at(key)


def check_ids(ids: Iterable[str], key: str) -> None:
    seen = set()
    for index, each in enumerate(ids):
        if each in seen:
            raise BadRule("The id “{id}” is used twice.", id=each).at(key, index, "id")
        seen.add(each)


class Section(BaseModel):
    """One table of a rule file."""

    # Built on first use, so that judging Bobing does not pay for Beetle.
    model_config = ConfigDict(frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, given: Any) -> Any:
        for key in given if isinstance(given, dict) else ():
            if key not in cls.model_fields:
                raise unknown_key(key, cls.model_fields)
        return given
