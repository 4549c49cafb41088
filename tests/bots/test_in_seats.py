"""Bots in the seats of a live game."""

from meneur import Pair, Reply, Undo
from meneur.evening import timeline
from meneur.evening.table import devices
from tests.support.evenings import Room


def test_a_bot_answers_an_accusation_from_a_later_seat_the_same_day():
    room = Room("werewolf werewolf seer villager villager villager villager villager")
    room.go_to("seer")
    room.tap("Cloé", "Ana")
    room.go_to("morning")
    for name in ("Ana", "Cloé"):
        room.do(devices.set_bot, room.ids[name], True)
    room.go_to("debate")
    accusations = [
        (m.claim.speaker, m.claim.target) for m in room.state.chat.messages.values() if m.claim.kind == "wolf"
    ]
    assert accusations == [(2, 0), (0, 2)]


def test_a_bot_tells_what_his_day_power_showed_him_until_that_is_undone():
    room = Room("werewolf werewolf villager:church villager villager villager villager villager", gm=True)
    room.do(devices.set_bot, room.ids["Cloé"], True)
    room.go_to("debate")

    def play(command, *arguments):
        room.do(timeline.play, command(0, room.state.game.token(0), *arguments))

    def accused():
        return [m.claim.target for m in room.state.chat.messages.values() if m.claim.kind == "wolf"]

    for wolf in (0, 1):
        assert accused() == []
        play(Reply, Pair("church", wolf))
        play(Reply)
        assert accused() == [wolf]
        play(Undo)
        play(Undo)
