import pytest


def test_enter_takes_every_default(dicebowl, saved_table):
    shown = dicebowl(input="\n" * 10 + "y\n").stdout
    assert "Player 2, your throw" in shown
    table = saved_table()
    assert (table["game"], len(table["players"]), table["throws"]) == ("bobing", 10, 1)


def test_wrong_answers_are_explained_and_asked_again(terminal, saved_table):
    child = terminal("play")
    for prompt, answer in [
        ("rule file", "bobbing"),
        ("Did you mean “bobing”", "２"),
        ("Players [10]", "101"),
        ("1 to 100", "阿嬷，Tom"),
        ("Zhuangyuan 状元 [1]", "3"),
        ("0 to 2", "0"),
        *[(f"{tier} [", "0") for tier in ("对堂", "三红", "四进", "二举", "一秀")],
        ("The pool is empty", "2"),
        *[(f"{tier} [", "") for tier in ("对堂", "三红", "四进", "二举")],
        ("一秀 [32]", "４０"),
        ("阿嬷, your throw", "q"),
    ]:
        child.expect_exact(prompt)
        child.sendline(answer)
    child.expect_exact("dicebowl resume")
    assert child.wait() == 0
    assert list(saved_table()["pool"].values()) == [2, 2, 4, 8, 16, 40]


def test_yes_plays_a_whole_game(dicebowl, saved_table):
    dicebowl("play", "beetle", "--seed", 1, input="y\n" * 500)
    assert saved_table()["finished"]


def test_a_pipe_that_is_never_right_is_refused(dicebowl):
    done = dicebowl("play", "beetle", "--real-dice", input="y\n" * 500, status=2)
    assert "type what fell" in done.stderr


def test_leaving_the_set_up_saves_nothing(dicebowl, report):
    dicebowl(input="1\n1\n4\n")
    assert report("history") == {"games": []}


def test_the_menu_resumes_the_chosen_game(dicebowl, report):
    assert "no unfinished game" in dicebowl(input="4\n2\n\nAnn,Bo\n3\n1\n").stdout
    dicebowl("play", "bobing", "--players", 3)
    shown = dicebowl(input="4\n2\n2\n").stdout
    assert "Ann, throw and type what fell: 2" in shown


def test_json_asks_nothing_and_is_the_same_in_every_language(report):
    english, chinese = (
        report("play", "bobing", "--seed", 5, "--lang", each) for each in ("en", "zh")
    )
    assert english | {"id": None} == chinese | {"id": None}
    assert [player["name"] for player in english["players"]] == [str(n) for n in range(1, 11)]
    assert english["finished"]
    assert sum(sum(player["prizes"].values()) for player in english["players"]) == 63


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("play bobing --seed 1 --real-dice", "either --seed or --real-dice"),
        ("play bobing --seed 1 --dice a.txt", "either --seed or --dice"),
        ("play bobing --auto --by-round", "either --auto or --by-round"),
        ("play bobing --real-dice --auto", "either --real-dice or --auto"),
        ("play bobing --real-dice --json", "either --real-dice or --json"),
        ("play bobing --players 2 --prizes 状元=3", "more Zhuangyuan 状元 prizes"),
        ("play --json", "Name the rules"),
        ("resume", "no saved game"),
        ("history BCDFGH", "No game or party"),
    ],
)
def test_what_cannot_be_played_is_refused(dicebowl, arguments, cause):
    done = dicebowl(*arguments.split(), status=2)
    assert cause in done.stderr
    assert not done.stdout


def test_a_joined_emoji_keeps_its_width_on_an_ascii_console(dicebowl):
    done = dicebowl("play", "beetle", "--players", "A👩‍🚀B", "--auto", PYTHONIOENCODING="ascii")
    assert "A??B" in done.stdout
    assert "A???" not in done.stdout
