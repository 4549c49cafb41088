"""What Safari does otherwise than the engines that the tests can drive."""

import re

import pytest

from meneur.web import assets
from tests.support.pages import device
from tests.support.scenes import dealt

# A browser drops a declaration that it cannot read, without a word.
TOO_NEW = {
    "text-decoration with more than a line, before Safari 26.2": r"text-decoration: [\w-]+ [^;]+",
    "safe alignment, before Safari 17.6": r": safe \w+",
    "color-mix(), before Safari 16.2": r"color-mix\(",
    "nested rules, before Safari 16.5": r"[{;]\s*&",
    "ranges in media queries, before Safari 16.4": r"@media[^{]*[<>]",
    "user-select with no prefix": r"(?<!-webkit-user-select: none;) user-select: none",
}
APPLES = [
    ("Bulles", "com.apple.speech.synthesis.voice.Bubbles", "fr-FR"),
    ("Grandma", "com.apple.eloquence.fr-FR.Grandma", "fr-FR"),
    ("Samantha", "com.apple.voice.compact.en-US.Samantha", "en-US"),
    ("Thomas", "com.apple.voice.compact.fr-FR.Thomas", "fr-FR"),
    ("Marie", "com.apple.voice.compact.fr-FR.Marie", "fr-FR"),
]
_WITH_VOICES = """([voices, defaults]) => {
    window.SpeechSynthesisUtterance = class {};
    speechSynthesis.speak = ({ voice }) => (window.speaker = voice.name);
    speechSynthesis.getVoices = () => voices.map(([name, voiceURI, lang]) => (
        { name, voiceURI, lang, localService: true, default: defaults.includes(name) }
    ));
}"""


@pytest.mark.parametrize("feature", TOO_NEW)
def test_no_style_needs_more_than_the_oldest_safari_that_the_manual_names(feature):
    styles = "".join(sheet.read_text(encoding="utf-8") for sheet in assets.FOLDER.rglob("*.css"))
    assert styles and re.findall(TOO_NEW[feature], styles) == []


@pytest.mark.parametrize(
    ("defaults", "speaker"),
    [([name for name, *_ in APPLES], "Thomas"), (["Marie"], "Marie")],
    ids=["all are the default", "the user's own"],
)
def test_no_novelty_voice_calls_the_night(server, chromium, defaults, speaker):
    with device(chromium, language="fr") as page:
        page.goto(f"{server.public_url(server.new_game(dealt(8, phones=True, gm=False)))}/voice")
        page.evaluate(_WITH_VOICES, [APPLES, defaults])
        page.check("#voice")
        assert page.evaluate("speaker") == speaker
