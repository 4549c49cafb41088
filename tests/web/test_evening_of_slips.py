"""Fifty players, three consoles and phones, with slips of every kind, from the deal to the results."""

from contextlib import ExitStack
from random import Random
from typing import get_args

from playwright.sync_api import expect

from meneur.engine.model.commands import CorrectionKind
from meneur.evening.table import ballots, tasks
from tests.support import console
from tests.support.pages import device
from tests.support.phones import phone_urls, tap_when_asked, waiting_tasks
from tests.support.scenes import dealt
from tests.web.console.gm import Gm


def play_to(gm, kind, rng):
    """Now and then he taps too soon, and undoes it."""
    while gm.kind != kind:
        assert console.play_step(gm.page, rng)
        if rng.random() < 0.1 and gm.page.query_selector("#undo:enabled"):
            gm.play("#undo")


def slip(gm, kind, bystanders):
    """Fills in whatever the correction's sheet asks for."""
    gm.start_correction(kind)
    sheet = gm.page.locator("#correction")
    sheet.wait_for()
    for player in bystanders:
        if not sheet.locator(".what button").last.is_visible():
            gm.tap(f".who [value='{player}']")
    if sheet.locator("[name=text]").count():
        sheet.locator("[name=text]").fill("Quelqu'un")
    choices = [button.get_attribute("value") for button in sheet.locator(".what button").all()]
    chosen = 0 if kind == "seat" else len(choices) - 1
    if kind == "swap_cards":  # two of the same card are refused
        secrets = gm.view.secrets
        chosen = max(
            at for at, p in enumerate(choices) if secrets[int(p)].card != secrets[bystanders[0]].card
        )
    gm.play(f"#correction .what button >> nth={chosen}")


def test_an_evening_full_of_slips(server, chromium):
    rng, game = Random(1), server.new_game(dealt(50, phones=True, phone_days=True))
    with ExitStack() as stack:
        gms = [Gm(server, game, at, stack.enter_context(device(chromium, language="fr"))) for at in range(3)]
        for gm in gms:
            gm.open()
            play_to(gm, "hanging", rng)

        centre, asked = gms[1], server.read(game, waiting_tasks)
        view = centre.view
        plain = [
            p for p in view.step.deciders if view.secrets[p].card in ("villager", "brother", "seer", "fox")
        ]
        bystanders = [player for player in plain if player != centre.square.captain][:2]
        suspect, *voters = [p for p in view.step.deciders if p not in bystanders and p in view.step.players][
            :6
        ]
        phones = {voter: stack.enter_context(device(chromium, language="fr")) for voter in voters[:2]}
        for voter, phone in phones.items():
            phone.goto(phone_urls(server, game)[voter])
            tap_when_asked(phone, asked[voter], view.public.names[suspect])
        for voter in voters[2:]:
            server.act(
                game, lambda state, voter=voter: tasks.answer(state, voter, asked[voter].token, suspect)
            )

        def cast():
            return server.read(game, lambda state: dict(ballots.cast_so_far(state, 1)))

        centre.tap("[data-sheet$='/corrections']")
        centre.page.wait_for_selector("#sheets [data-sheet*='/corrections/']")
        offered = [
            k for k in get_args(CorrectionKind) if centre.page.query_selector(f"[data-sheet$='s/{k}']")
        ]
        centre.page.keyboard.press("Escape")
        assert len(offered) >= 15
        for kind in offered:
            if kind == "revive":
                slip(centre, "kill", bystanders)
            slip(centre, kind, bystanders)
            assert centre.kind != "hanging" or cast() == dict.fromkeys(voters, suspect), kind
            for _ in range(1 + (kind == "revive")):
                centre.play("#undo")
            assert (centre.kind, cast()) == ("hanging", dict.fromkeys(voters, suspect)), kind
        for phone in phones.values():
            expect(phone.locator("#answer")).to_contain_text(view.public.names[suspect])
        slip(centre, "leave", bystanders)
        play_to(centre, "hanging", rng)
        centre.play(".dock [name=close]")
        centre.play("#undo")
        centre.sees("#cast", "Votes : 5 sur")

        console.play_to_the_end(gms[0].page, rng, gms[1].page, gms[2].page)
        for page in (*(gm.page for gm in gms), *phones.values()):
            page.locator("a[href$='/results']").locator("visible=true").first.click()
            page.wait_for_url("**/results")
            expect(page.locator("main")).to_contain_text(view.public.names[suspect])
