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


def bobing(hands=QUICK_HANDS, pool=(), prizes=None, **keys):
    small = {"zhuangyuan": 1, "duitang": 0, "sanhong": 2, "sijin": 0, "erju": 2, "yixiu": 3}
    prizes = prizes or {"zhuangyuan": {"value": 50}, "erju": {"value": 7.5}, "yixiu": {"value": 2}}
    return revise(load_rules("bobing"), hands=hands, pool=small | dict(pool), prizes=prizes, **keys)


def sweeping(kind, **pays):
    return [hand("sweep", "666???", sweep=kind, **pays), *QUICK_HANDS]


def kinds(**prices):
    """Each prize is of a different kind."""
    return {tier: [{"count": 1, "value": v} for v in values] for tier, values in prices.items()}


def beetle(*parts, **keys):
    listed = [{"id": f"p{index}", **part} for index, part in enumerate(parts)]
    return type(load_rules("beetle")).model_validate(
        {"format": 1, "game": "beetle", "parts": listed, **keys}
    )


SMALL = {"face": 1, "count": 2, "again": True}, {"face": 2}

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
    "round then lap": (bobing(ending="round_then_lap"), 3),
    "later wins ties": (bobing(ties="later", ending="extra_lap"), 3),
    "kinds taken back": (
        bobing(
            LINKED_HANDS,
            {"yixiu": 6},
            kinds(yixiu=[1, 2, 4, 8, 16, 32], erju=[64, 128]),
            take_back=["yixiu"],
            ending="round_then_lap",
        ),
        3,
    ),
    "kinds swept": (bobing(sweeping("remaining"), prizes=kinds(yixiu=[1, 2, 4])), 3),
}
SIMULATED = {
    "several": (bobing(pool={"zhuangyuan": 2}), 4),
    "several, last counts": (bobing(pool={"zhuangyuan": 2}, counts="last", ending="extra_lap"), 3),
    "several, swept": (bobing(sweeping("all"), {"zhuangyuan": 2}), 3),
    "play-off": (bobing(max_rounds=1), 5),
    "several play-offs": (bobing(sweeping("remaining"), {"zhuangyuan": 3}, max_rounds=2), 3),
    "limit within a lap": (bobing(max_rounds=4, ending="extra_lap"), 4),
    "limit within the last round": (bobing(max_rounds=4, ending="round_then_lap"), 4),
    "later wins a play-off": (bobing(max_rounds=1, ties="later", counts="last"), 6),
    "kinds of zhuangyuan": (
        bobing(sweeping("all"), {"zhuangyuan": 3}, kinds(zhuangyuan=[9, 3, 1]), max_rounds=2),
        4,
    ),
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
    "partners": (beetle(*SMALL, partners=True), 4),
    "partners and one alone": (beetle(*SMALL, partners=True), 3),
    "two pairs and one alone": (beetle({"face": 1}, {"face": 2, "again": True}, partners=True), 5),
}
START = {"start": "highest_throw"}
STARTS = {
    "bobing": (bobing(**START), 3),
    "bobing alone": (bobing(**START), 1),
    "beetle": (beetle(*SMALL, **START), 3),
    "partners": (beetle(*SMALL, partners=True, **START), 2),
    "partners and one alone": (beetle(*SMALL, partners=True, **START), 3),
}
# With the percentage of throws that are void.
COSTLY = {"void_costs_turn": True}
WITH_VOIDS = {
    "bobing": (bobing(), 3, 30),
    "bobing, a turn lost": (bobing(ending="extra_lap", **COSTLY), 3, 30),
    "bobing alone": (bobing(max_rounds=9, **COSTLY), 1, 50),
    "bobing, every rule": (
        bobing(max_rounds=3, ending="round_then_lap", ties="later", **START, **COSTLY),
        3,
        40,
    ),
    "beetle": (beetle(*SMALL), 2, 30),
    "beetle, a turn lost": (beetle(*SMALL, **COSTLY), 3, 40),
    "beetle, every rule": (beetle(*SMALL, partners=True, **START, **COSTLY), 5, 40),
}


def worth(game, player):
    return sum(
        float(game.rules.items[tier][kind].worth(count))
        for tier in game.rules.pool
        for kind, count in game.kinds_held(player, tier).items()
    )
