"""What a GM looks up: the menu, a player, a card to show, the rules, the story so far, and other devices."""

from markupsafe import Markup

from meneur.engine.model.errors import Illegal
from meneur.text import dossier, story
from meneur.web.links import Link, player_link
from meneur.web.presenters.console.console import Console
from meneur.web.presenters.console.corrections import possible
from meneur.web.presenters.console.disputes import rules_by_relevance
from meneur.web.presenters.console.seating import public_marks
from meneur.web.presenters.viewer import Viewer


def menu(console: Console) -> Markup:
    return console.render("sheets/menu")


def player(console: Console, player: int) -> Markup:
    seat = console.seat(player)
    return console.render(
        "sheets/player",
        seat=seat,
        marks=public_marks(console, seat),
        dossier=dossier(console.game.secrets[player], console.narrator),
        kinds=possible(console, seat),
    )


def card(console: Console, player: int, passing: bool) -> Markup:
    """When the phone is `passing` round the circle, it leads on to the next player's."""
    seat, circle = console.seat(player), console.without_a_phone
    later = circle[circle.index(seat) + 1 :] if passing and seat in circle else []
    secrets = console.game.secrets[player]
    return console.render("sheets/card", seat=seat, secrets=secrets, following=next(iter(later), None))


def rules(console: Console) -> Markup:
    at_hand, others = rules_by_relevance(console)
    return console.render("sheets/rules", at_hand=at_hand, others=others)


def journal(console: Console) -> Markup:
    events = console.game.journal if console.eyes_closed else console.village.chronicle
    return console.render("sheets/journal", chapters=story(events, console.narrator)[::-1])


def phones(console: Console, viewer: Viewer, public: Link) -> Markup:
    keyring = viewer.keyring
    return console.render(
        "sheets/phones", base=viewer.base_url, code=keyring.code(public), screen=keyring.path(public)
    )


def personal_link(console: Console, viewer: Viewer, player: int) -> Markup:
    for device in console.own.devices:
        if device.player == player and device.state == "seated":
            url = viewer.url(player_link(viewer.link.scope, device.id))
            return console.render("sheets/link", name=console.narrator.player(player), url=url)
    raise Illegal("evening.error.not_seated")


def take_over(console: Console, viewer: Viewer) -> Markup:
    return console.render("sheets/take_over", url=viewer.url(viewer.link))
