from msgspec.structs import replace

from tests.support.evenings import Room

GIRL = "Cloé"


def night_of(cards, salt):
    room = Room(cards)
    room.state.opened = replace(room.state.opened, salt=str(salt))
    room.go_to("wolves")
    return room


def hunted(salt, *, peeks):
    room = night_of("werewolf werewolf little_girl villager villager villager villager", salt)
    room.tap(GIRL, peeks)
    room.tap("Ana", "Gus")
    room.tap("Ben", "Gus")
    room.go_to("debate")
    return room


def test_the_little_girl_who_peeks_makes_out_a_wolf_or_dies_in_the_victims_place():
    fates = set()
    for salt in range(12):
        room = hunted(salt, peeks=True)
        [seen] = room.phone(GIRL).sightings
        caught = GIRL not in room.living
        fates.add(caught)
        assert ("Gus" in room.living) == caught
        assert len(seen.players) == (0 if caught else 2)
        assert caught or {0, 1} & set(seen.players)
        assert room.phone("Ana").sightings == []
    assert fates == {True, False}


def test_the_little_girl_who_keeps_her_eyes_shut_is_never_caught():
    for salt in range(6):
        room = hunted(salt, peeks=False)
        assert GIRL in room.living
        assert room.phone(GIRL).sightings == []


def test_the_baker_sometimes_makes_out_three_players_with_a_wolf_among_them():
    counts = set()
    for salt in range(12):
        room = night_of("werewolf villager villager:bakery villager villager villager", salt)
        room.go_to("debate")
        sightings = room.phone("Cloé").sightings
        counts.add(len(sightings))
        assert all(len(seen.players) == 3 and 0 in seen.players for seen in sightings)
    assert counts == {0, 1}
