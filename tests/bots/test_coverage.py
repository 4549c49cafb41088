"""The bots know every card, building and question, and play any table legally."""

import json
from dataclasses import asdict
from random import Random
from unittest.mock import patch

import pytest

from meneur import Seat, Setup, VillageSetup
from meneur.bots import CLAIM_KINDS, Claim, debate, speak
from meneur.bots.plays import BUILDING_WORTH, CARD_PLAYS
from meneur.bots.tactics import TACTICS
from meneur.engine.catalogue import BUILDINGS, CARDS
from meneur.engine.kinds import KINDS, kinds_of
from meneur.engine.match import Match
from meneur.simulation import Bots, playing
from meneur.text import LANGUAGES, Wording
from tests.support.tables import random_table


def played(setup, bots=None, seed=0):
    match = Match(setup)
    playing.play(setup, match, bots or Bots(), Random(seed))
    return match.world


def test_every_card_and_building_has_its_entry():
    assert CARD_PLAYS.keys() == CARDS.keys()
    assert BUILDING_WORTH.keys() == BUILDINGS.keys()


def test_every_question_that_a_player_decides_has_its_tactic():
    assert TACTICS.keys() == {name for name in kinds_of("decision", "day_power") if not KINDS[name].gm_only}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("kind", CLAIM_KINDS)
def test_every_claim_has_its_words(kind, language):
    sentence = Wording(language)(f"claim.{kind}", target="<target>", card="<card>")
    assert ("<target>" in sentence, "<card>" in sentence) == (kind != "card", kind in ("card", "rival"))


@pytest.mark.parametrize(
    "bots",
    [Bots(), Bots("smart", "random"), Bots("random", "smart"), Bots("random", "random", ballots=True)],
    ids=str,
)
def test_any_table_is_played_to_a_real_end(bots):
    for seed in range(60):
        world = played(random_table(Random(seed)), bots, seed)
        assert not {village.outcome for village in world.villages} & {"playing", "stopped"}, seed


def test_every_power_is_used_and_every_claim_is_made(monkeypatch):
    claims = []

    def overheard(*arguments):
        said = speak(*arguments)
        claims.extend(said)
        return said

    monkeypatch.setattr(debate, "speak", overheard)
    seen = {e.kind for seed in range(150) for e in played(random_table(Random(seed)), seed=seed).events}
    powers = (
        "stole borrowed bound chose_side chose_model set_fire shielded saw sniffed seance healed poisoned "
        "charmed marked pack_chose infected bit innkeeper_voted barred servant_took judge_signed pardoned "
        "razor confessed mended evicted eviction_refused housed revolted will_desert captain_exiled "
        "council_exiled succeeded"
    )
    assert set(powers.split()) - seen == set()
    assert {claim.kind for claim in claims} == set(CLAIM_KINDS)
    assert [Claim(**json.loads(json.dumps(asdict(claim)))) for claim in claims] == claims


def test_a_card_that_the_bots_do_not_know_is_played_legally():
    cards = ["werewolf", "werewolf", "seer", "witch", "cupid", "piper", "gypsy", "wolf_hound", "judge"]
    houses = ["farm", "farm", "bailiff", "barber", "school", None, None, None, None]
    setup = Setup([VillageSetup("V", [*map(Seat, "ABCDEFGHI", cards, houses)])])
    with (
        patch.dict(TACTICS, clear=True),
        patch.dict(CARD_PLAYS, clear=True),
        patch.dict(BUILDING_WORTH, clear=True),
    ):
        assert all(played(setup, seed=seed).over for seed in range(20))
