"""Many tests end just as a page reloads itself, and none of them may hang there."""

from tests.support.pages import device

RELOAD_SLOWLY = """() => {
    onpagehide = () => { for (const end = Date.now() + 600; Date.now() < end; ); };
    setTimeout(() => location.reload());
}"""


def test_a_device_closes_in_the_middle_of_a_reload(server, chromium):
    with device(chromium) as page:
        page.goto(server.organiser_url())
        page.evaluate(RELOAD_SLOWLY)
        page.wait_for_timeout(250)
    assert page.is_closed()
