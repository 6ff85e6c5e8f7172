"""What each heading of a known header asks for, even as a question on a form."""

import re
from functools import lru_cache

from dicebowl.lists.guests.headings import Heading, Role, heading
from dicebowl.spelling import fold

_LOOSE = 100  # ranks after every exact heading
_NAME = r"\bnames?\b|surname|forename|\bwho\b|姓名|名字|全名|大名|[称稱]呼|[谁誰]|叫什[么麼]"
_COMPANION = (
    r"partner|spouse|wife|husband|parent|carer|mother|father|child|\bkids?\b|\bson\b|"
    r"daughter|plus.?(?:one|1)|\+ ?1|companion|"
    r"accompan|bringing|with you|significant other|family members?|dependants?|dependents?|"
    r"\b(?:additional|other|extra|second|2nd|third|3rd|your) (?:guest|attendee|person|people|name|"
    r"adult)|\b(?:guest|attendee|person|adult|player|member|participant) ?#?\d|"
    r"家[属屬人眷长長]|眷[属屬]|[亲親][属屬友]|配偶|子女|小孩|孩子|[儿兒]童|小朋友|同行|[随隨][行同]|陪同|"
    r"[携攜]伴|同伴|伴[侣侶]|[爱愛]人|另一半|夫人|太太|妻子|丈夫|(?:成[员員]|"
    r"[队隊][员員]|[来來][宾賓]) ?\d"
)
_NOT_A_GUEST = (
    r"emergency|manager|supervisor|next of kin|buyer|purchaser|billing|card ?holder|organi[sz]er|"
    r"\b(?:invited|referred|booked|submitted|added|approved|ordered) by|who (?:invited|referred)|"
    r"\bhost\b|sit (?:with|next|near)|[紧緊]急|主管|[领領][导導]|上[级級]|[经經]理|"
    r"(?:推[荐薦]|邀[请請]|介[绍紹]|[负負][责責]|[审審][批核]|[经經][办辦]|提交|填[写寫表]|[购購][买買票]|"
    r"[订訂][购購]|[对對]接|接待)[人者]"
)
_ALIAS = (
    r"nick ?name|(?:preferred|display) name|known as|badge|user ?name|[昵暱][称稱]|"
    r"花名|[绰綽][号號]|微信名|英文名|拼音"
)
_REPLY = (
    r"\b(?:rsvp|status|reply|response|attend(?:ing|ance)?|coming|come|going|join(?:ing)?|confirmed|"
    r"make it|be there|cancell?ed|declined|refunded|absent)\b|[状狀][态態]|回[复覆復]|"
    r"出席|[参參][加与與]|"
    r"到[场場]|[请請]假|缺席|取消|退[款票]|[能会會否][来來]"
)
_NOT_A_REPLY = (
    r"marital|how|when|what time|\b(?:before|last year|previous|by|from|date|time|id|number)\b|"
    r"婚|[过過]|去年|人[数數]|[几幾]|方式|[时時][间間]|日期|原因|班[车車]|接[驳駁]|表演|[节節]目|工作"
)
_OTHER = (
    r"\b(?:ages?|how many|number of|no\. of|count|phone|mobile|e-?mail|address|city|town|country|"
    r"diet\w*|meal|menu|food|allerg\w*|size|type|ticket|event|song|relation\w*|gender|title|job|"
    r"role|position|notes?|comments?|school|street|pet|file)\b|人[数數]|[数數]量|[几幾][位个個人]|年[龄齡]|"
    r"[关關][系係]|[电電][话話]|手[机機]|[证證]|地址|城市|性[别別]|[饮飲]食|[备備][注註]|[职職][务務位称稱]"
)
_GROUP = (
    r"\b(?:department|dept|team|group|company|organi[sz]ation)\b|部[门門]|[单單]位|"
    r"科室|[组組][别別]|公司"
)
_THING = f"(?:{_OTHER}|{_GROUP}|table|middle|maiden)"
_NAME_OF_A_THING = f"{_THING}(?:'s)? ?(?:name|名)|name of (?:your |the )?{_THING}"
_TABLE = r"\b(?:which|what|your|assigned) table\b|\btable (?:number|no)\b|桌[号號次]|[哪几幾]一?桌"


@lru_cache(maxsize=1024)
def column_role(text: str) -> Heading | None:
    """More willing than `heading`, which must also tell a header from a row of guests.

    >>> [column_role(text).role for text in ("1、您的姓名是？", "Can you come?", "紧急联系人姓名")]
    ['name', 'reply', 'contact']
    """
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|[_\s]+", " ", text[:300])
    whole = fold(spaced)
    words = re.sub(r"[(【\[].*?[)】\]]", "", whole).strip() or whole

    def has(pattern: str) -> bool:
        return bool(re.search(pattern, words))

    part: Role = "name"
    if has(r"\b(?:first|given|christian) ?name|forename") != has(r"(?:last|family|sur) ?name"):
        part = "last" if has(r"(?:last|family|sur) ?name") else "first"
    if has(_NOT_A_GUEST):
        return Heading(_LOOSE, "contact", False)
    if has(_ALIAS):
        return Heading(_LOOSE, "alias", False)
    if has(_COMPANION) or re.match(rf"(?:{_NAME}) ?\((?:{_COMPANION})", whole):
        other = has(_OTHER + "|" + _GROUP + r"|rsvp|status") and not has(_NAME)
        return Heading(_LOOSE, "other" if other else part, False, companion=not other)
    if exact := heading(text):
        return exact
    if has(_NAME) and not has(_NAME_OF_A_THING):
        return Heading(_LOOSE, part, False)
    roles: dict[Role, bool] = {
        "table": has(_TABLE),
        "reply": has(_REPLY) and not has(_NOT_A_REPLY),
        "other": has(_OTHER),
        "group": has(_GROUP),
    }
    return next((Heading(_LOOSE, role, False) for role in roles if roles[role]), None)
