import re

import pytest

from meneur.engine.catalogue import CARDS
from meneur.evening.draft import dealing
from meneur.evening.draft.draft import Draft
from tests.support.endings import played
from tests.support.scenes import NAMES, dealt, seated, table


def cards_in_the_rules(http, url):
    return re.findall(r'id="card-(\w+)"', http.get(f"{url}/rules").raise_for_status().text)


def test_the_rules_cover_the_deck_and_flag_a_house_rule(server, http):
    game = server.new_game(seated(table("hunter villager werewolf seer", hanging_compulsory=True)))
    assert cards_in_the_rules(http, server.public_url(game)) == ["villager", "werewolf", "seer", "hunter"]
    text = http.get(f"{server.gm_url(game)}/rules").text
    assert text.count("Changed for this game") == 1
    assert "Changed for" in text.partition('id="setting-hanging_compulsory"')[2].partition("</li>")[0]


def test_the_rules_do_not_give_a_secret_deck_away(server, http):
    game = server.new_game(seated(table("hunter villager werewolf seer", deck_is_secret=True)))
    assert cards_in_the_rules(http, server.public_url(game)) == list(CARDS)


@pytest.mark.parametrize(("names", "cards"), [(0, []), (8, ["villager", "werewolf", "seer"])])
def test_the_rules_can_be_read_before_the_deal(server, http, names, cards):
    game = server.new_game(lambda state: dealing.redraft(state, Draft().with_names(NAMES[:names])))
    assert cards_in_the_rules(http, server.public_url(game)) == cards


@pytest.mark.parametrize("sheet", ["cards", "state"])
def test_a_gm_prints_his_own_village_and_the_organiser_all(server, http, sheet):
    game = server.new_game(seated(table(*["werewolf seer villager villager"] * 2, rules="multivillage")))

    def named(url):
        text = http.get(f"{url}/print/{sheet}").text
        return [name for name in NAMES[:8] if re.search(rf"\b{name}\b", text)]

    assert named(server.gm_url(game, 1)) == NAMES[4:8]
    assert named(server.organiser_url(game)) == NAMES[:8]


def test_the_state_has_what_it_takes_to_finish_the_night(server, http):
    def witch_is_called(state):
        return state.game.gm_view(0).call == "witch"

    game = server.new_game(
        played(seated(table("werewolf cupid witch villager villager seer")), witch_is_called)
    )
    text = " ".join(http.get(f"{server.gm_url(game)}/print/state").text.split())
    assert text.count("In love with") == 2
    assert text.count("Bitten tonight") == 1
    assert "the potion of life, the potion of death" in text
    assert re.search(r"Cupid.*→.*Seer.*→.*→ <strong><u>[^<]*Witch", text)


def test_nothing_secret_can_be_printed_before_the_cards_are_recorded(server, http):
    game = server.new_game(dealt(8, physical_cards=True))
    assert http.get(server.organiser_url(game)).status_code == 200
    statuses = [
        http.get(f"{server.gm_url(game)}/print/{sheet}").status_code for sheet in ("cards", "state", "rules")
    ]
    assert statuses == [409, 409, 200]
