"""House rules with small pools and common hands, so that every rare event happens often."""

from dicebowl.rulesets import load_rules, revise


def hand(id, match, sweep=None, carries=False, tiebreak=(), **pays):
    keys = {"id": id, "match": match, "pays": pays, "carries": carries, "tiebreak": list(tiebreak)}
    return keys | ({"sweep": sweep} if sweep else {})


QUICK_HANDS = [
    hand("top", "444???", tiebreak=["rest"], zhuangyuan=1),
    hand("four", "aaaa??", tiebreak=["face"], zhuangyuan=1),
    hand("three", "aaa???", sanhong=1),
    hand("erju", "44????", erju=1),
    hand("yixiu", "4?????", yixiu=1),
]
LINKED_HANDS = [
    hand("top", "444???", zhuangyuan=1, erju=2),
    hand("three", "aaa???", carries=True, sanhong=1),
    hand("erju", "44????", erju=1, yixiu=3),
    hand("yixiu", "4?????", yixiu=1),
]


def bobing(hands=QUICK_HANDS, pool=(), **keys):
    small = {"zhuangyuan": 1, "duitang": 0, "sanhong": 2, "sijin": 0, "erju": 2, "yixiu": 3}
    prizes = {"zhuangyuan": {"value": 50}, "erju": {"value": 7.5}, "yixiu": {"value": 2}}
    return revise(load_rules("bobing"), hands=hands, pool=small | dict(pool), prizes=prizes, **keys)


def sweeping(kind, **pays):
    return [hand("sweep", "666???", sweep=kind, **pays), *QUICK_HANDS]


def beetle(*parts, again=False):
    listed = [{"id": f"p{index}", **part} for index, part in enumerate(parts)]
    return type(load_rules("beetle")).model_validate(
        {"format": 1, "game": "beetle", "again": again, "parts": listed}
    )


# Each is a rule set and a number of players.
EXACT = {
    "plain": (bobing(), 3),
    "alone": (bobing(take_back=["yixiu"], max_rounds=9), 1),
    "finish round": (bobing(ending="finish_round"), 4),
    "extra lap": (bobing(ending="extra_lap", counts="last"), 3),
    "linked tiers": (bobing(LINKED_HANDS, {"yixiu": 7}), 2),
    "sweep all": (bobing(sweeping("all", zhuangyuan=1), ending="finish_round"), 4),
    "sweep remaining": (bobing(sweeping("remaining", zhuangyuan=1), ending="extra_lap"), 3),
    "plain sweep": (bobing(sweeping("remaining"), take_back=["erju"]), 3),
    "only a sweep pays": (bobing(sweeping("all", duitang=1), {"duitang": 1}), 2),
    "no zhuangyuan": (bobing(pool={"zhuangyuan": 0}, max_rounds=4, ending="extra_lap"), 3),
    "only zhuangyuan": (bobing(pool={"sanhong": 0, "erju": 0, "yixiu": 0}), 3),
    "take back": (bobing(take_back=["yixiu", "sanhong"], ending="extra_lap"), 3),
    "take back several": (bobing(LINKED_HANDS, {"yixiu": 9}, take_back=["yixiu", "erju"]), 3),
}
SIMULATED = {
    "several": (bobing(pool={"zhuangyuan": 2}), 4),
    "several, last counts": (bobing(pool={"zhuangyuan": 2}, counts="last", ending="extra_lap"), 3),
    "several, swept": (bobing(sweeping("all"), {"zhuangyuan": 2}), 3),
    "play-off": (bobing(max_rounds=1), 5),
    "several play-offs": (bobing(sweeping("remaining"), {"zhuangyuan": 3}, max_rounds=2), 3),
    "limit within a lap": (bobing(max_rounds=4, ending="extra_lap"), 4),
}
BEETLES = {
    "usual": (load_rules("beetle"), 2),
    "alone": (beetle({"face": 1, "count": 2}, {"face": 2}, again=True), 1),
    "one throw": (beetle({"face": 3}), 5),
    "never again": (beetle({"face": 1}, {"face": 2, "count": 3, "per_throw": 2}), 3),
    "mixed again": (
        beetle({"face": 1, "count": 2}, {"face": 2, "again": False}, {"face": 3}, again=True),
        3,
    ),
    "shared face": (
        beetle({"face": 1, "needs": ["p2"], "again": True}, {"face": 1, "count": 2}, {"face": 2}),
        2,
    ),
    "every face": (beetle(*({"face": face} for face in range(1, 7)), again=True), 4),
}
