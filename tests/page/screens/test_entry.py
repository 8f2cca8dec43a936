"""Enter a deal, by taps, keys and pasting."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from pyramid_solitaire import Deal, Game, Rules, reach, solve
from tests.page.boxes import DIALOG_MISFITS
from tests.support import played

DEAL = Deal.numbered(2)  # winnable in Classic
CARDS = str(DEAL).split()
RANKS = [card[0] for card in CARDS]
POSITION = "Ks\n5d 8h\nStock: 2c\nWaste: Js\nPass: 2"

PASTE = """(text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text", text);
  const paste = new ClipboardEvent("paste", {clipboardData, bubbles: true, cancelable: true});
  document.activeElement.dispatchEvent(paste);
}"""
PRESS = """(control) => {
  control.dispatchEvent(new PointerEvent("pointerdown", {bubbles: true}));
  (control.closest("label")?.control ?? control).focus();
  control.click();
}"""
BEFORE_CURSOR = """(dialog) => {
  const slots = [...dialog.querySelectorAll(".slot")];
  const cursor = slots.findIndex((slot) => slot.ariaCurrent);
  return slots.slice(cursor - 3, cursor).map((slot) => slot.textContent);
}"""


class Entry:
    def __init__(self, player):
        self.player, self.page, self.dialog = player, player.page, player.dialog
        self.status = self.dialog.locator(".entry-status")
        self.text = self.dialog.get_by_label("The deal as text")
        self.open()

    def open(self):
        self.player.menu("Enter a deal")
        self.status.wait_for()

    def press(self, name):
        self.player.button(name, "dialog").click()

    def tap(self, ranks):
        for rank in ranks:
            self.dialog.locator(f"[data-rank='{rank}']").click()

    def slot(self, place):
        return self.dialog.get_by_role("button", name=f"{place},")

    def paste(self, text):
        self.page.evaluate(PASTE, text)

    def is_stored(self, slots, **fields):
        def agrees(draft):
            held = " ".join(slot or "?" for slot in draft["slots"]).rstrip("? ")
            return held == slots and fields.items() <= draft.items()

        self.player.server.until(agrees, "entry")


@pytest.mark.slow
def test_typing_and_pasting_work_after_every_control(player):
    entry = Entry(player)
    entry.tap("Q")
    expect(entry.dialog.locator("[data-rank=Q]")).to_have_accessible_name("Q 3 left")
    game = entry.dialog.get_by_label("Game", exact=True)
    controls = [player.button(name, "dialog") for name in ("Clear", "Undo", "Insert", "Erase")]
    controls += [entry.dialog.locator("[data-rank=K]"), entry.dialog.get_by_text("In mid-play")]
    for control in [*controls, game, entry.dialog.get_by_label("Solve for")]:
        for enter in (entry.page.keyboard.type, entry.paste):
            entry.page.evaluate(PRESS, control.element_handle())
            enter(" " * (control in controls) + "Kd As 4s")
            assert entry.dialog.evaluate(BEFORE_CURSOR) == ["K♦", "A♠", "4♠"]
            entry.page.evaluate(PRESS, controls[0].element_handle())
    expect(game).to_have_value("classic")
    entry.paste("hello")
    expect(entry.status).to_contain_text("No cards found")
    game.focus()
    entry.paste(POSITION)
    expect(entry.status).to_have_text("5 cards in play, and 47 gone.")
    entry.dialog.get_by_label("Pass", exact=True).fill("")
    expect(entry.status).to_contain_text("Enter the pass")


def test_cards_entered_in_another_tab_are_shown_and_undo_brings_these_back(player):
    entry = Entry(player)
    entry.tap("Q")
    entry.is_stored("Q")
    player.server.call("edit_entry", slots=["K", "K"], tab="another")
    entry.tap("5")
    expect(entry.dialog.get_by_role("alert")).to_contain_text("another tab")
    entry.is_stored("K K")
    entry.press("Undo")
    entry.is_stored("Q 5")


@pytest.mark.slow
def test_text_and_layout_are_one_draft_that_is_played_in_its_own_game(player):
    entry = Entry(player)
    entry.dialog.get_by_label("Game", exact=True).select_option("par")
    entry.paste(" ".join(RANKS[:50]))
    expect(entry.status).to_contain_text("enough to follow along")
    entry.page.keyboard.type("".join(RANKS[50:]))
    expect(entry.status).to_have_text("That is a whole deck.")
    entry.text.press("Control+End")
    entry.text.press("x")
    entry.is_stored(" ".join(RANKS) + "x")
    expect(entry.status).to_contain_text("is not a card (stock, card 24)")
    entry.text.fill("K")
    entry.is_stored("K")
    entry.press("Undo")
    entry.is_stored(" ".join(RANKS))
    player.go()
    entry.open()
    entry.press("Play it")
    view = player.server.until(lambda view: view["deal"]["source"] == "entered")
    assert view["rules"]["name"] == "par"
    assert [held["card"][0] for held in view["board"]["tableau"]] == RANKS[:28]
    expect(entry.status).to_be_hidden()
    card = player.page.locator(f"[data-card='{view['board']['tableau'][0]['card']}']")
    expect(card).to_have_class(re.compile("suitless"))
    spoken = player.page.locator("body").aria_snapshot()
    assert ("row 7, card 1" in spoken, re.findall("of (?:club|diamond|heart|spade)s", spoken)) == (
        True,
        [],
    )


@pytest.mark.site_too
def test_a_pasted_mistake_is_marked_on_its_card_mended_and_solved(player):
    entry = Entry(player)
    entry.paste(" ".join([*CARDS[:4], "1x", *CARDS[5:]]))
    wrong = entry.dialog.locator(".slot.wrong")
    expect(wrong).to_have_accessible_name('row 3, card 2, 1x, "1x" is not a card')
    expect(player.button("Play it")).to_be_disabled()
    wrong.click()
    entry.tap(CARDS[4][0])
    entry.press("Show the solution")
    length = len(solve(played("classic", DEAL, []), shortest=True).moves)
    expect(entry.dialog.locator(".follow-advice")).to_contain_text(f"Winnable in {length} moves")


@pytest.mark.slow
def test_a_game_in_mid_play_is_tapped_in_and_solved_for_a_target(player):
    before, entry = player.server.view()["id"], Entry(player)
    entry.dialog.get_by_label("Game", exact=True).select_option("microsoft")
    entry.tap("K58")
    entry.press("Gone")
    entry.page.keyboard.type("-" * 24 + "24")
    entry.slot("waste, card 1").click()
    entry.tap("J")
    entry.dialog.get_by_label("Pass", exact=True).fill("2")
    expect(entry.status).to_contain_text("do not pair off")
    entry.slot("stock, card 2").click()
    entry.press("Erase")
    expect(entry.status).to_have_text("5 cards in play, and 47 gone.")
    entry.dialog.get_by_label("Solve for").select_option("points")
    entry.press("Show the solution")

    best = reach(Game.parse(Rules.named("microsoft"), POSITION), "points", shortest=True)
    advice = entry.dialog.locator(".follow-advice")
    expect(advice).to_contain_text(re.compile(f"The most is {best.value:,} points.*in 3 moves"))
    steps = entry.dialog.get_by_role("listitem").all_inner_texts()
    assert sorted(steps) == ["2 + J", "5 + 8", "Take the K"]
    entry.press("Edit cards")
    expect(entry.status).to_have_text("5 cards in play, and 47 gone.")
    assert player.server.view()["id"] == before


@pytest.mark.slow
def test_cards_tapped_in_a_network_cut_are_kept_and_do_not_look_saved(player):
    entry = Entry(player)
    trouble = entry.dialog.get_by_role("alert")
    with player.offline():
        entry.tap("Q5")
        expect(trouble).to_contain_text("Not saved")
    entry.is_stored("Q 5")
    expect(trouble).to_be_empty()

    player.page.route("**/api/edit_entry", lambda route: route.abort())
    entry.tap("K")
    expect(trouble).to_contain_text("Not saved")
    player.go()
    player.page.unroute("**/api/edit_entry")
    entry.is_stored("Q 5")
    entry.open()
    entry.is_stored("Q 5 K")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("theme", "size", "game"),
    [
        ("dark", (360, 640), "giza"),
        ("light", (1440, 900), "apophis"),
        ("contrast", (844, 390), "classic"),
    ],
)
def test_it_passes_axe_with_every_control_in_reach(visit, server, theme, size, game):
    server.call("change_settings", theme=theme)
    slots = ["Qd", "Qd", "1x", "5c", "7h", "", "9", "--"]
    fields = {"wastes": [["2s"]], "pass_number": 1, "target": "A=3", "rules": {"name": game}}
    server.call("edit_entry", slots=slots, **fields)
    entry = Entry(visit(server, size=size, has_touch=True))
    entry.dialog.get_by_text("Paste it as text").click()
    violations = Axe().run(entry.page).response["violations"]
    assert [(found["id"], found["nodes"][0]["target"]) for found in violations] == []
    assert entry.page.evaluate(DIALOG_MISFITS) == []
