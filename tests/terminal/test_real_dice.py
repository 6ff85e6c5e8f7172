ONLY_THE_ZHUANGYUAN = "duitang=0,sanhong=0,sijin=0,erju=0,yixiu=0"


def thrown(table):
    return [move["dice"] or move["result"] for move in table["moves"]]


def test_throws_are_taken_as_people_type_them(dicebowl, saved_table):
    typed = [
        "u",
        "",
        "a",
        "4444",
        "状元",
        "１，４、4 3 5 6",
        "X",
        "665532",
        "u",
        "二舉",
        "YiXiu",
        "0",
    ]
    arguments = ["--players", 2, "--real-dice"]
    shown = dicebowl("play", "bobing", *arguments, input="\n".join(typed)).stdout
    for why in ("nothing to undo", "type what fell, or ?", "6 dice, not 4", "enter the six faces"):
        assert why in shown
    assert "Undone for Player 1: 6,6,5,5,3,2" in shown
    assert thrown(saved_table()) == [[1, 4, 4, 3, 5, 6], None, "erju", "yixiu", "none"]


def test_the_last_throw_of_a_game_can_be_undone(terminal, saved_table):
    arguments = ["--players", "Ann,Bo", "--prizes", ONLY_THE_ZHUANGYUAN, "--real-dice"]
    child = terminal("play", "bobing", *arguments)
    for prompt, answer in [
        ("Ann, throw", "444412"),
        ("u to undo the last throw", "u"),
        ("Ann, throw", "444312"),
        ("Bo, throw", "555552"),
        ("u to undo the last throw", ""),
    ]:
        child.expect_exact(prompt)
        child.sendline(answer)
    child.read()
    assert child.wait() == 0
    assert saved_table()["zhuangyuan"] == [{"id": 2, "faces": [5, 5, 5, 5, 5, 2]}]


def test_a_finished_game_is_reopened_only_on_request(dicebowl, saved_table):
    dicebowl("play", "bobing", "--players", 2, "--real-dice", input="444444\n")
    assert "Player 1 is the Zhuangyuan" in dicebowl("resume", input="u\n").stdout
    assert saved_table()["finished"]
    dicebowl("resume", "--real-dice", input="u\n")
    assert saved_table()["throws"] == 0


def test_the_app_never_throws_for_a_real_bowl(dicebowl, report, saved_table):
    dicebowl("play", "beetle", "--players", 2, "--real-dice", input="1\n")
    assert "thrown nothing" in dicebowl("resume", "--auto").stderr
    assert report("resume")["throws"] == 1
    dicebowl("resume", "--by-round", status=2)
    dicebowl("resume", input="2\n")
    assert thrown(saved_table()) == [[1], [2]]


def test_a_game_can_go_on_with_a_real_bowl(dicebowl, report, saved_table):
    dicebowl("play", "beetle", "--players", 2, input="\n")
    assert report("resume", "--real-dice")["throws"] == 1
    dicebowl("resume", "--real-dice", input="x\nu\nu\n")
    table = saved_table()
    assert (table["mode"], table["throws"]) == ("real", 1)
