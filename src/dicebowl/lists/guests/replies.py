"""Telling who is not coming, from a reply column, a status or a remark beside the name."""

import re
from collections.abc import Iterable

from dicebowl.lists.guests.cell_kinds import is_yes_or_no
from dicebowl.spelling import fold

_EVENT = "(?:了|啦|(?:本次|[这這]次)?(?:活[动動]|博[饼餅]|晚[会會宴]|聚餐|尾牙))?"
_ABSENT = (
    r"(?:已[经經]?|本人|我|[临臨][时時]|因[病事故]|有事|抱歉|不好意思|[订訂][单單])?[ ,]?"
    rf"(?:(?:不能?|不克|[无無]法|[没沒][法空]|不[会會])(?:[参參][加与與]|出席|到[场場]|前往|[来來去]){_EVENT}"
    r"|[来來去]不了|[参參]加不了|[请請病事休产產]假|缺席|出差|取消(?:[报報]名)?|退[款票出费費]|[离離][职職]|"
    r"婉拒|拒[绝絕]|[谢謝][绝絕]|作[废廢]|未[参參]加|[审審]核[不未]通[过過])中?|"
    r"(?:sorry,? )?(?:i |we |has |is )?(?:(?:regretfully )?declined?s?|cancell?ed|"
    r"(?:fully )?refunded|"
    r"void(?:ed)?|withdrawn|withdrew|(?:dropped|pulled) out|absent|apologies|regrets|"
    r"no[- ]show|on leave|"
    r"(?:not|no longer) (?:attending|coming|going)|"
    r"(?:can['’]?t|cannot|won['’]t|will not|unable to|not able to) (?:come|attend|make it))"
)
_STATUS = re.compile(rf"(?:{_ABSENT})(?:$| ?[,.;:!(。-])")
_MENTION = re.compile(rf"(?<![a-z])(?:{_ABSENT})(?![a-z])", re.IGNORECASE)
_AFTER_NAME = re.compile(rf"(?i)[ (（\[【,，:：—–-]+(?:{_ABSENT})[)）\]】.。!！]*$|[请請]假$")
_LABEL = re.compile(
    rf"(?i)(?:{_ABSENT})的?(?:人[员員]?|名[单單])?(?: ?[(（]\d+人?[)）])?(?:[:：] ?|$)"
)
_COMING_LABEL = re.compile(
    r"(?i)(?:coming|attending|going|confirmed|maybe|待定|(?:[参參]加|出席)(?:人[员員]|名[单單])?)"
    r"(?: ?[(（]\d+人?[)）])?(?:[:：] ?|$)"
)
_YES = re.compile(r"(?:y|yes|yep|true|1|x|是的?|有|[√✓✔☑✅])(?![\w/])|已")
_NOT_NO = re.compile(
    r"no (?:problem|reply|response|answer)|not (?:yet|sure|repl|respon|answer)|n/a|can['’]?t wait|"
    r"不(?:[确確一]定|知道|清楚|[见見]不散)|\b(?:late|maybe|partial\w*)\b|部分|[迟遲晚]到"
)
_NO = re.compile(
    r"(?:n|no|nope|not|false|0|sorry|sadly|unfortunately|alas|can['’]?t|cannot|unable)\b|[×✗✘✕❌]|"
    r"否|不|[无無]法|[没沒]空|抱歉|很?[遗遺]憾"
)


def says_absent(text: str) -> bool:
    """Whether a cell in any column is a status such as Refunded or 请假."""
    return bool(_STATUS.match(fold(text[:80])))


def is_reply(text: str) -> bool:
    coming = r"(?i)attending|coming|going|accepted|confirmed|[参參]加|出席"
    return is_yes_or_no(text) or says_absent(text) or bool(re.fullmatch(coming, text))


def mentions_absence(text: str) -> bool:
    """It may be about someone else, as in "partner not coming"."""
    return bool(_MENTION.search(text[:300]))


def refusals(heading: str, replies: Iterable[str]) -> set[str]:
    """The replies in a column that mean "not coming". Under 是否请假, that is yes."""
    folded = {reply: re.sub(r"^[a-d][.、)] ?", "", fold(reply[:200])) for reply in set(replies)}
    if mentions_absence(heading) and not re.search(r"(?i)/| or ", re.sub(r"[(（].*", "", heading)):
        return {reply for reply, text in folded.items() if _YES.match(text)}
    ticks = not {*"√✓✔ov"}.isdisjoint(folded.values())  # without them, x is itself a tick
    return {
        reply
        for reply, text in folded.items()
        if (ticks and text == "x")
        or (
            not (_YES.match(text) or _NOT_NO.search(text))
            and (_NO.match(text) or mentions_absence(text))
        )
    }


def without_absence(text: str) -> tuple[str, bool]:
    """A name without the remark after it, and whether there was one.

    >>> without_absence("张三（请假）"), without_absence("Ann")
    (('张三', True), ('Ann', False))
    """
    found = _AFTER_NAME.search(text, 1) if len(text) < 200 else None
    return (text[: found.start()], True) if found else (text, False)


def read_label(text: str) -> tuple[bool, str] | None:
    """For a line such as `Not coming: Ann`, whether it lists the absent, and the rest of it."""
    if found := _LABEL.match(text):
        return True, text[found.end() :]
    found = _COMING_LABEL.match(text)
    return (False, text[found.end() :]) if found else None
