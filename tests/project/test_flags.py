import pytest

PLAN = "plan bobing --minutes 60"


@pytest.mark.parametrize(
    "line",
    [
        "play bobing --auto --players 0",
        "play bobing --auto --prizes yixiu=x",
        "play bobing --auto --seed x",
        "odds bobing --seconds-per-throw 0",
        "simulate bobing --games 0",
        "plan bobing --minutes 0",
        f"{PLAN} --tables 0",
        f"{PLAN} --guests x",
        f"{PLAN} --budget -1",
        f"{PLAN} --prices yixiu=0",
        "seat list.txt --table-size 0",
        "seat list.txt --groups x",
        "serve --port x",
    ],
)
def test_a_bad_value_is_refused_briefly_by_its_flag(dicebowl, line):
    words = line.split()
    done = dicebowl(*words, status=2)
    assert words[-2] in done.stderr and "0" * 20 not in done.stderr
