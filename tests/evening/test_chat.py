import pytest

from meneur.engine.model.commands import Correction
from meneur.engine.model.errors import Illegal
from meneur.evening.table import chat
from tests.support import staging
from tests.support.evenings import Room


@pytest.fixture
def room():
    return Room("werewolf werewolf sister sister villager villager villager", gm=True, chat=True)


def say(room, name, channel, text):
    room.do(chat.send, room.ids[name], channel, text)


def heard(room, name):
    return {channel.name: [line.text for line in channel.lines] for channel in room.phone(name).channels}


def correct(room, kind, name, **details):
    room.do(staging.correct, Correction(0, room.state.game.token(0), kind, room.ids[name], **details))


def test_at_night_the_pack_and_the_sisters_each_talk_among_themselves(room):
    room.go_to("wolves")
    say(room, "Ana", "pack", "Eva?")
    say(room, "Cloé", "sisters", "Ana?")
    assert heard(room, "Ben") == {"village": [], "pack": ["Eva?"]}
    assert heard(room, "Dan") == {"village": [], "sisters": ["Ana?"]}
    assert heard(room, "Eva") == {"village": []}


@pytest.mark.parametrize(
    ("moment", "name", "channel"),
    [
        ("wolves", "Eva", "pack"),
        ("wolves", "Eva", "village"),
        ("debate", "Ana", "pack"),
        ("debate", "Ana", "dead"),
    ],
)
def test_a_closed_channel_is_refused(room, moment, name, channel):
    room.go_to(moment)
    with pytest.raises(Illegal, match="channel_closed"):
        say(room, name, channel, "Hello")


def test_a_new_wolf_inherits_no_history(room):
    room.go_to("wolves")
    say(room, "Ana", "pack", "before")
    correct(room, "side", "Eva", option="wolves")
    say(room, "Ana", "pack", "after")
    assert heard(room, "Eva")["pack"] == ["after"]


def test_a_newcomer_inherits_no_history():
    village = "werewolf villager villager villager"
    room = Room(
        village + " villager",
        village,
        rules="multivillage",
        settings={"wolves_may_pass": True},
        gm=True,
        chat=True,
    )
    room.go_to("debate")
    say(room, "Ana", "village", "before")
    move = Correction(1, room.state.game.token(1), "move", room.ids["Gus"], option="Amont")
    room.do(staging.correct, move)
    say(room, "Ana", "village", "after")
    assert heard(room, "Gus")["village"] == ["after"]


def test_the_dead_hear_the_village_and_talk_only_among_themselves(room):
    room.go_to("debate")
    correct(room, "kill", "Eva")
    room.go_to("debate")
    say(room, "Eva", "dead", "Boo")
    say(room, "Fil", "village", "Poor Eva")
    with pytest.raises(Illegal):
        say(room, "Eva", "village", "It was Ana")
    assert heard(room, "Eva") == {"village": ["Poor Eva"], "dead": ["Boo"]}
    assert heard(room, "Fil") == {"village": ["Poor Eva"]}


def test_a_message_is_one_line_of_printable_text(room):
    room.go_to("debate")
    say(room, "Ana", "village", " <b>a</b>\n\u202eb\x00 👩\u200d🌾")
    assert heard(room, "Ben")["village"] == ["<b>a</b> b 👩\u200d🌾"]


@pytest.mark.parametrize("text", ["", " \u200b ", "x" * (chat.LONGEST_MESSAGE + 1)])
def test_length_is_limited(room, text):
    room.go_to("debate")
    with pytest.raises(Illegal, match="message_length"):
        say(room, "Ana", "village", text)


def test_rate_is_limited_for_each_player(room):
    room.go_to("debate")
    for _ in range(chat.BURST):
        say(room, "Ana", "village", "Not me")
    with pytest.raises(Illegal, match="too_fast"):
        say(room, "Ana", "village", "Not me")
    say(room, "Ben", "village", "Hush")
    room.wait(chat.BURST_SECONDS)
    say(room, "Ana", "village", "Sorry")
    assert heard(room, "Eva")["village"][-2:] == ["Hush", "Sorry"]


@pytest.mark.parametrize("gm", [True, False])
def test_a_hunter_joins_the_dead_only_once_he_has_shot(gm):
    room = Room(
        "werewolf werewolf hunter witch" + " villager" * 5,
        gm=gm,
        chat=True,
        phone_nights=True,
        phone_days=True,
    )
    room.go_to("wolves")
    room.tap("Ana", "Cloé")
    room.tap("Ben", "Cloé")
    room.go_to("heal" if gm else "witch")
    room.tap("Dan")
    if not gm:
        room.all_tap()
    room.tap("Dan", "Ben")
    room.go_to("hunter")
    say(room, "Ben", "dead", "Shoot Ana")
    assert "dead" not in heard(room, "Cloé")
    with pytest.raises(Illegal, match="channel_closed"):
        say(room, "Cloé", "dead", "Whom?")
    room.tap("Cloé", "Eva")
    assert heard(room, "Cloé")["dead"] == []


def test_a_dead_captain_joins_the_dead_only_once_he_has_named_the_next(room):
    room.go_to("debate")
    correct(room, "captain", "Eva")
    correct(room, "kill", "Eva")
    assert (room.moment, "dead" in heard(room, "Eva")) == ("successor", False)
    room.go_to("debate")
    assert "dead" in heard(room, "Eva")


def test_each_message_has_its_day(room):
    for moment, channel in (("wolves", "pack"), ("debate", "village"), ("wolves", "pack")):
        room.go_to(moment)
        say(room, "Ana", channel, "Hello")
    when = {channel.name: [line.when for line in channel.lines] for channel in room.phone("Ana").channels}
    assert when == {"village": [(1, "day")], "pack": [(1, "night"), (2, "night")]}
