"""What a phone tells a player who has no room to look at, and what he can tell the bots."""

import re

import pytest

from meneur.evening.table import ballots, bot_seats, devices, tasks
from tests.support.phones import asks, phone_urls, play_until, waiting_tasks
from tests.support.scenes import seated, table

CARDS = "werewolf seer villager villager villager villager villager"
NO_GM = {"gm": False, "call_seconds": 0, "patience_seconds": 0}


def answer(state, player, given=None):
    tasks.answer(state, player, waiting_tasks(state)[player].token, given)


def test_the_welcome_names_the_last_to_be_ready(server, http):
    game = server.new_game(seated(table(CARDS), phones=True, **NO_GM))
    server.act(game, lambda state: [answer(state, player) for player in range(3)])
    assert "Ready: 3 of 7" in http.get(phone_urls(server, game)[0]).text
    server.act(game, lambda state: [answer(state, player) for player in (3, 5)])
    assert "Waiting for Eva and Gus" in http.get(phone_urls(server, game)[0]).text


def test_a_phone_has_the_voices_words_at_nightfall(server, http):
    game = server.new_game(seated(table(CARDS), phones=True, gm=False, call_seconds=3600))
    server.act(game, lambda state: [answer(state, player) for player in range(7)])
    server.skip(game, 3600)
    assert re.search(
        'id="headline">.*keep your screen to yourself', http.get(phone_urls(server, game)[0]).text
    )


def test_the_chronicle_says_who_voted_for_whom(server, http):
    game = server.new_game(seated(table(CARDS, captain="none"), phones=True, **NO_GM))
    play_until(server, game, asks("hanging"))
    votes = {0: 3, 1: 3, 2: 0, 3: None, 4: None, 5: None}
    server.act(game, lambda state: [answer(state, *vote) for vote in votes.items()])
    page = http.get(phone_urls(server, game)[1]).text
    assert "Ana and Ben name Dan." in page
    assert "Cloé names Ana." in page


def test_whoever_has_no_vote_is_told_so(server, http):
    village = "werewolf:farm villager:farm villager:farm villager:bailiff" + " villager" * 6
    game = server.new_game(seated(table(village, village, rules="multivillage"), phones=True))
    play_until(server, game, asks("election"))
    here = server.read(game, lambda state: state.game.public_view().villages[0])
    urls, living = phone_urls(server, game), {seat.id for seat in here.seats if seat.alive}
    told = {player for player in living if "You have no vote" in http.get(urls[player]).text}
    assert told == living - set(here.step.deciders) != set()


@pytest.fixture
def among_bots(server):
    """The first debate, where Ben the seer is the only one who is no bot."""
    game = server.new_game(seated(table(CARDS, captain="none"), phones=True, phone_days=True))

    def to_the_debate(state):
        while (question := ballots.open_question(state, 0)).kind != "debate":
            if question.kind == "wolves":
                ballots.cast(state, 0, 0, 6)
            bot_seats.play_step(state, 0)
        for player in (0, 2, 3, 4, 5):
            devices.set_bot(state, player, True)

    server.act(game, to_the_debate)
    return game


def test_bots_hear_a_player_and_answer_him(server, http, among_bots):
    """He accuses a villager, who always denies it. A wolf who is already bluffing may keep quiet."""
    own = phone_urls(server, among_bots)[1]
    for statement in ("card/seer", "wolf/2"):
        page = http.post(f"{own}/statement", data={"statement": statement}).text
    assert "<b>Ben</b> <bdi>Cloé is a wolf. I know it for a fact." in page
    assert "<b>Cloé</b> <bdi>" in page.partition("<bdi>Cloé is a wolf.")[2]


def test_every_statement_on_offer_can_be_made_but_not_too_fast(server, http, among_bots):
    own = phone_urls(server, among_bots)[1]
    offered = re.findall(r'<option value="(\w+/\w+)"', http.get(own).text)
    assert len(offered) == 3 * 5 + 3
    for statement in offered:
        server.skip(among_bots, 10)
        assert http.post(f"{own}/statement", data={"statement": statement}).is_success
    assert not all(http.post(f"{own}/statement", data={"statement": "wolf/0"}).is_success for _ in range(50))
    play_until(server, among_bots, lambda state: state.stage == "over")


def test_only_the_living_speak_to_bots_of_the_living_and_in_the_debate(server, http, among_bots):
    urls = phone_urls(server, among_bots)

    def status(player, statement):
        return http.post(f"{urls[player]}/statement", data={"statement": statement}).status_code

    assert {status(6, "wolf/0"), status(1, "wolf/6"), status(1, "wolf/1"), status(1, "<b>")} == {409}
    play_until(server, among_bots, asks("hanging"))
    assert status(1, "wolf/0") == 409
