import hashlib
import hmac
import os
from collections import Counter

import pytest

from dicebowl.commands import play, stages
from dicebowl.commands.guests import join
from dicebowl.dice.sources import sealed_dice, seeded_dice, system_dice
from dicebowl.party.settings import Settings
from dicebowl.rulesets import load_rules


@pytest.fixture
def stream(monkeypatch):
    """Stand given blocks of bytes in for the system's."""

    def feed(*blocks):
        rest = iter(blocks)
        monkeypatch.setattr(os, "urandom", lambda size: next(rest))

    return feed


def test_each_face_has_exactly_42_of_the_256_bytes_and_the_rest_are_drawn_again(stream):
    counts = Counter()
    for byte in range(256):
        found = set()
        for spare in range(6):
            stream(bytes([byte]), bytes([spare]))
            found.add(system_dice(1))
        counts[found.pop() if len(found) == 1 else len(found)] += 1
    assert counts == {(face,): 42 for face in range(1, 7)} | {6: 4}


def test_each_die_has_a_byte_of_its_own_across_blocks(stream):
    stream(bytes([0, 255, 1, 252]), bytes([253, 254]), bytes([2, 251, 9, 10, 11]))
    assert system_dice(6) == (1, 2, 3, 6, 4, 5)


def by_hand(digest):
    return tuple(byte % 6 + 1 for byte in digest if byte < 252)[:6]


def test_sealed_dice_follow_the_published_derivation():
    secret = bytes(range(32))
    for cut, message in (("0815", b"0815:7:3:0"), (None, b":7:3:0")):
        assert sealed_dice(6, secret, cut, 7, 3) == by_hand(hmac.digest(secret, message, "sha256"))


def test_a_seeded_game_throws_by_the_seed_and_the_throws_number(host):
    with host.create(load_rules("bobing"), Settings(), served=False, seed=-5) as draft:
        join(draft, "Ann")
        stages.start(draft)
        play.throw(draft)
        play.skip(draft)
        second = play.throw(draft).throw.dice
    assert second == seeded_dice(6, -5, 2) == by_hand(hashlib.sha256(b"-5:2:0").digest())
