"""The tables and house rules that are refused."""

import pytest

from meneur.engine.model.errors import Invalid
from meneur.engine.model.setup import ClubCard
from tests.engine.tabletop import villages

FOUR = "Ana werewolf, Ben, Cloé, Dan"
AVAL = "Gus werewolf, Hana, Ivo, Jade"


@pytest.mark.parametrize(
    ("lines", "options", "cause"),
    [
        (["Ana werewolf, Ben, Cloé"], {}, "table.size"),
        (["Ana, Ben, Cloé, Dan"], {}, "no_wolf"),
        (["Ana werewolf, Ben werewolf, Cloé white_wolf, Dan werewolf"], {}, "only_wolves"),
        ([FOUR + ", Ana"], {}, "name_twice"),
        ([FOUR + ", Eva sear"], {}, "nearest='seer'"),
        ([FOUR + ", @church, @church"], {}, "building_twice"),
        ([FOUR + ", Eva sectarian"], {}, "table.group"),
        ([FOUR + ", Eva actor"], {"stage": ["werewolf"]}, "wolf_on_stage"),
        ([FOUR + ", Eva cupid", AVAL], {}, "single_village"),
        ([FOUR + ", Eva thief", AVAL], {"spare": ["angel"]}, "single_village"),
        ([FOUR, AVAL], {"captain": "none"}, "captain_needed"),
        ([FOUR], {"club_cards": [ClubCard("seer", "Miller")]}, "club_card"),
        ([FOUR], {"rules": "clasic"}, "nearest='classic'"),
        ([FOUR], {"elder_live": 2}, "nearest='elder_lives'"),
        ([FOUR], {"elder_lives": True}, "setting.range"),
        ([FOUR], {"ties": "run-off"}, "nearest='runoff'"),
    ],
)
def test_it_is_refused_with_its_cause(lines, options, cause):
    with pytest.raises(Invalid, match=cause):
        villages(*lines, **options)
