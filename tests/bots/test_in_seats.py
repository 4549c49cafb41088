"""Bots in the seats of a live game."""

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
