"""Two servers on one PostgreSQL database."""

from contextlib import closing
from itertools import pairwise

import pytest
from websockets.exceptions import ConnectionClosed

from meneur.evening import facts
from meneur.hosting.live import decoded
from meneur.storage import Store
from meneur.web.live import GONE
from tests.support.api import laid_out, organiser_api
from tests.support.forked import Forked, until
from tests.support.referees import Referees
from tests.support.scenes import NAMES, table


@pytest.fixture
def database(postgres):
    return postgres.new_database()


@pytest.fixture
def servers(database, tmp_path):
    with Forked(database, tmp_path / "log") as first, Forked(database, tmp_path / "log") as second:
        yield first, second
    assert "Traceback" not in first.log.read_text(encoding="utf-8")


@pytest.fixture
def desks(servers):
    with organiser_api(servers[0].organiser_url) as here, organiser_api(servers[1].organiser_url) as there:
        yield here, there


def test_a_game_outlives_a_crash_of_postgresql_and_the_death_of_a_server(postgres, database, servers, desks):
    created = desks[0].post("/games", names=NAMES, seed=3)
    with closing(Referees(created, [server.url for server in servers], seed=3)) as gms:
        for fault in (lambda: postgres.restart("immediate"), servers[0].kill):
            wanted = len(gms.acknowledged) + 40
            until(lambda wanted=wanted: gms.have_finished() or len(gms.acknowledged) > wanted)
            assert not gms.have_finished()
            fault()
        until(gms.have_finished, seconds=300)

    assert len(desks[1].get(f"/results?game={gms.game}")["secrets"]) == 50
    gms.check_log(database)


@pytest.mark.parametrize("victim", [0, 1], ids=["the one that set it", "the other"])
def test_a_timer_fires_once_whichever_server_dies(database, servers, desks, victim):
    options = {"gm": False, "call_seconds": 0, "patience_seconds": 1}
    seats = laid_out(table("werewolf cupid seer witch defender fox villager villager"))
    game = desks[0].post("/games", table=seats, options=options)["organiser"]["overview"]["id"]
    desks[1].get(f"/view?game={game}")
    with closing(Store.open(database)) as store:

        def calls():
            log = decoded(store.read(game))
            return [fact for fact in log if isinstance(fact, facts.Beat) and fact.call]

        desks[0].post(f"/games/{game}/villages/0/hurry")  # the welcome waits for everyone
        until(lambda: len(calls()) >= 2)
        servers[victim].kill()
        until(lambda: len(calls()) >= 5)
        beats = calls()

    # Fired twice, a timer would begin the next call twice, or cut that one short.
    assert len({beat.key for beat in beats}) == len(beats)
    assert all(later.began >= earlier.deadline for earlier, later in pairwise(beats))


@pytest.mark.parametrize("change", ["revoke the GM", "revoke the organiser", "erase"])
def test_revoking_and_erasing_reach_the_other_server(desks, change):
    here, there = desks
    created = here.post("/games", names=NAMES[:12])["organiser"]
    game, gm_link = created["overview"]["id"], created["links"]["gm"][0]
    viewer = there if change == "revoke the organiser" else there.using(gm_link)
    with viewer.live(game) as update:
        assert update()["table"]["stage"] == "playing"
        if change == "erase":
            here.call("DELETE", f"/games/{game}")
        elif change == "revoke the GM":
            here.post(f"/games/{game}/links/gm/0")
        else:
            here.using(here.post("/links/organiser")["link"]).post(f"/games/{game}/stop")
        with pytest.raises(ConnectionClosed) as closed:
            update()

    assert closed.value.rcvd.code == GONE
    assert viewer.refused("GET", f"/view?game={game}")[0] == (404 if change == "erase" else 403)
