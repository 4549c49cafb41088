import pytest

from meneur.engine.model.errors import Illegal, Stale
from meneur.evening import organising, seats, views
from tests.support.scenes import NAMES, dealt, offline


def state_of(evening, phone):
    return evening.phones[phone].state


def test_players_fill_the_roster_and_find_their_seats_at_the_deal():
    evening = offline(lambda _: None)
    phones = [seats.enter_lobby(evening, name) for name in ["Léo", "léo", *NAMES[:6]]]
    organising.deal_cards(evening, seed=1)
    assert len({seats.player_of(evening, phone) for phone in phones}) == 8
    assert len({name.casefold() for name in evening.names.values()}) == 8


def test_a_name_on_the_roster_is_taken_rather_than_added():
    evening = offline(lambda evening: organising.redraft(evening, evening.draft.with_names(NAMES[:8])))
    phone = seats.enter_lobby(evening, " CLOÉ ")
    assert (evening.phones[phone].name, len(evening.draft.names)) == ("Cloé", 8)


def test_the_lobby_closes_at_the_deal():
    with pytest.raises(Stale, match="already_dealt"):
        seats.enter_lobby(offline(dealt(8)), "Zoé")


def test_a_claim_shows_nothing_until_it_is_approved_and_then_displaces_the_last_phone():
    evening = offline(dealt(8, phones=True))
    own = seats.seated_phones(evening)[3].id
    borrowed = seats.claim(evening, 3)
    assert views.phone(evening, borrowed).me is None
    assert state_of(evening, own) == "seated"
    seats.approve(evening, borrowed)
    assert views.phone(evening, borrowed).me.id == 3
    assert state_of(evening, own) == "revoked"


def test_a_refused_phone_may_ask_for_another_seat_but_a_seated_one_may_not():
    evening = offline(dealt(8))
    phone = seats.claim(evening, 3)
    seats.dismiss(evening, phone)
    seats.claim(evening, 4, phone)
    seats.approve(evening, phone)
    with pytest.raises(Illegal, match="already_seated"):
        seats.claim(evening, 5, phone)


def test_a_gm_decides_for_his_own_village_alone():
    evening = offline(dealt(40))
    phone = seats.claim(evening, 0)
    for action, subject in ((seats.approve, phone), (seats.dismiss, phone), (seats.issue, 0)):
        with pytest.raises(Illegal):
            action(evening, subject, village=1)
    seats.approve(evening, phone, village=0)
    assert seats.player_of(evening, phone) == 0


def test_a_host_cannot_issue_himself_a_players_link():
    with pytest.raises(Illegal, match="no_gm"):
        seats.issue(offline(dealt(8, gm=False)), 0)


def test_bots_fill_the_seats_that_nobody_wants_and_give_way_to_a_phone():
    evening = offline(dealt(8))
    seats.claim(evening, 0)
    seats.issue(evening, 1)
    seats.fill_with_bots(evening)
    assert evening.bots == set(range(2, 8))
    seats.approve(evening, seats.claim(evening, 2))
    assert 2 not in evening.bots
