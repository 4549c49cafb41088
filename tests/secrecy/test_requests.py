"""A request for a seat, and its code, reach only whoever approves it."""

import pytest

from meneur.evening.table import devices
from tests.secrecy.onlookers import LOOK, who_can_tell
from tests.support.scenes import dealt

pytestmark = pytest.mark.secrecy


def test_a_request_shows_to_the_gm_and_the_organiser_alone(tmp_path):
    asked, not_asked = [lambda state: devices.claim(state, 2), LOOK], [lambda _: None, LOOK]
    assert set(who_can_tell(tmp_path, dealt(6, phones=True), asked, not_asked)) == {"GM", "organiser"}
