"""Finding messages, and what a catalogue must have."""

import json
import pickle

import pytest

from pyramid_solitaire import Deal, Game, Rules, hint
from pyramid_solitaire.core.wording import as_call, listed, tr, trn
from pyramid_solitaire.locales import for_the_page, translated_page, with_languages
from translating.catalogue import Catalogue
from translating.extraction import PACKAGE, MarkingError, Message, messages_under

SOURCES = {
    "a.py": """
# Translators: on a button.
tr("Take the {card}", card=trc("rank", "Ace"))
""",
    "b.js": r"""
/** As in `tr("Not a message")`. */
const text = `${tr("One, " + 'and "two"', { x: trn("{count} card", "{count} cards", f(1, "x")) })}`;
tr(unknown);
""",
    "c.html": '<p aria-label="Table">Paused\n  here</p><noscript>No</noscript><style>a{}</style>',
}
CARDS = Message("{count} card", "{count} cards")


@pytest.fixture
def messages(tmp_path):
    for name, text in SOURCES.items():
        (tmp_path / name).write_text(text)
    return messages_under(tmp_path)


@pytest.fixture
def polish(tmp_path, messages):
    catalogue = Catalogue.begun(tmp_path / "pl.po")
    catalogue.update(messages)
    return catalogue


def translate(catalogue, english, translation):
    (code,) = (line[:6] for line in catalogue.lines(True) if line[7:].startswith(english))
    return catalogue.fill(f"{code} {translation}")


def test_messages_are_found_in_all_three_kinds_of_source(messages):
    assert list(messages) == [
        Message("Take the {card}"),
        Message("Ace", context="rank"),
        Message('One, and "two"'),
        CARDS,
        Message("Table"),
        Message("Paused here"),
    ]
    assert messages[Message("Take the {card}")].notes == ["on a button."]


@pytest.mark.parametrize("call", ['tr(f"{x}")', 'tr("Take the {card}", cards=x)'])
def test_a_mark_that_could_not_work_is_refused(tmp_path, call):
    (tmp_path / "a.py").write_text(f"\n{call}")
    with pytest.raises(MarkingError, match=r"a\.py, line 2"):
        messages_under(tmp_path)


@pytest.mark.parametrize(
    ("english", "translation", "fault"),
    [
        ("Take", "Weź {karta}", "does not match"),
        ("Take", "Weź", "does not match"),
        ("Take", "Weź {card} {", "stray brace"),
        ("{count}", "{count} karta | {count} karty", "needs 3"),
    ],
)
def test_a_translation_must_have_its_values_and_forms(polish, english, translation, fault):
    assert fault in translate(polish, english, translation)[0]
    assert "=>" not in "".join(polish.lines(True))


def test_the_check_finds_what_is_missing_stale_or_wrong_and_update_keeps_the_rest(polish, messages):
    translate(polish, "Take", "Weź {card}")
    translate(polish, "Table", "Stół")
    polish.path.write_text(polish.path.read_text("utf-8").replace("ź {card}", "ź {x}"), "utf-8")
    later = {Message("New"): messages.pop(CARDS)} | messages
    edited = Catalogue(polish.path)
    faults = "\n".join(edited.faults(later))
    for fault in ("'New' is missing", "card' is stale", "'Ace' is not translated", "not match"):
        assert fault in faults
    edited.update(later)
    assert not any(word in "".join(edited.faults(later)) for word in ("missing", "stale", "Table"))


def test_one_file_is_a_language_with_its_own_name_and_plurals(polish, tmp_path):
    translate(polish, "{count}", "{count} karta | {count} karty | {count} kart")
    compiled = json.loads(for_the_page(polish.path))
    forms = compiled["messages"].pop(CARDS.key)
    chosen = [forms[int(compiled["plurals"][n])].split()[1] for n in (1, 2, 5, 12, 22, 101)]
    assert chosen == ["karta", "karty", "kart", "kart", "karty", "kart"]
    assert compiled["messages"] == {}
    page = with_languages((PACKAGE / "page/index.html").read_text("utf-8"), "at/", tmp_path)
    assert '[{"tag": "pl", "name": "Polski", "url": "at/pl.json"}]' in page


def test_a_page_without_scripts_takes_the_first_language_that_there_is(polish, tmp_path):
    translate(polish, "Paused", "Pauza <tu>")
    page = '<html lang="en"><p>Paused\n here</p>'
    assert translated_page(page, ["ja", "en-US", "pl"], tmp_path) == page
    polish_page = '<html lang="pl"><p>Pauza &lt;tu&gt;</p>'
    assert translated_page(page, ["ja", "pl-PL", "en"], tmp_path) == polish_page


def test_a_phrase_is_english_and_keeps_its_message_through_an_error_and_a_pickle():
    amount = trn("{count} point", "{count} points", 1200)
    error = pickle.loads(pickle.dumps(ValueError(tr("{both}!", both=listed([amount, "{x}"])))))
    assert str(error) == "1,200 points and {x}!"
    name, message, values = as_call(str(error))["_"]
    assert (name, message, values["both"].call[1][0].call) == ("tr", "{both}!", amount.call)


def test_the_library_writes_english_json():
    reason = hint(Game(Rules.named(), Deal.numbered(1))).reason
    assert json.loads(json.dumps(reason)).startswith("Pair the")
