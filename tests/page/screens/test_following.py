"""Follow along, as someone does who is playing in another app."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from pyramid_solitaire import Deal

RANKS = [card[0] for card in str(Deal.numbered(1)).split()]  # bottom row A A 3 4 5 T Q
WINNABLE = [card[0] for card in str(Deal.numbered(2)).split()]

FILL = """async (found) => {
  const { openEntry } = await import("/static/js/screens/entry/entry.js");
  (await openEntry()).fill(found);
}"""


class Follower:
    def __init__(self, player, slots=None, **fields):
        self.player, self.dialog = player, player.dialog
        self.advice = self.dialog.locator(".follow-advice")
        if slots:
            player.server.call("edit_entry", slots=slots, following=True, **fields)
            player.menu("Enter a deal")
            self.advice.wait_for()

    def press(self, name):
        self.player.button(name, "dialog").click()

    def card(self, place):
        return self.dialog.get_by_role("button", name=f"{place},")

    def tap(self, ranks):
        """As fast as can be, without waiting for any answer."""
        tap = "(d, ranks) => ranks.forEach((r) => d.querySelector(`[data-rank='${r}']`).click())"
        self.dialog.evaluate(tap, list(ranks))

    def has(self, moves, stock):
        def agrees(draft):
            return (draft["moves"], "".join(draft["slots"][28:])) == (moves, stock)

        self.player.server.until(agrees, "entry")


@pytest.mark.site_too
def test_a_pyramid_is_enough_and_a_draw_is_one_tap_that_outlives_the_page(player):
    player.menu("Enter a deal")
    follower = Follower(player)
    follower.dialog.locator(".ranks").wait_for()
    follower.tap(RANKS[:28])
    follower.press("Follow along")
    expect(follower.advice).to_contain_text("guess")
    follower.tap("4A4")
    follower.card("row 7, card 3").click()
    follower.card("row 7, card 6").click()
    follower.has(["draw", "draw", "draw", "0:23+0:26"], "4A4")
    player.page.reload()
    expect(follower.card("waste")).to_have_text("4")
    follower.press("Undo")
    follower.card("waste").click()
    follower.tap("7")
    follower.has(["draw"] * 3, "4A7")
    assert player.server.records()["played"] == 0


@pytest.mark.slow
def test_a_face_down_game_needs_only_its_bottom_row_and_a_double_tap_counts_once(player):
    player.server.call("edit_entry", rules={"name": "classic", "face_down": "yes"})
    player.menu("Enter a deal")
    follower = Follower(player)
    expect(follower.dialog).to_contain_text("Next: row 7, card 1. 7 cards to go.")
    follower.tap("K234567")
    follower.player.button("Follow along", "dialog").dblclick(delay=100)
    expect(follower.advice).to_contain_text("guess")
    follower.card("row 7, card 6").click()
    follower.card("row 7, card 7").click()
    expect(follower.advice).to_contain_text("Tap its rank (row 6, card 6)")


def test_a_fifth_of_a_rank_is_mended_without_starting_again(player):
    follower = Follower(player, RANKS[:28])
    follower.tap("45")
    expect(follower.dialog.locator(".slot.wrong")).to_have_count(5)
    follower.card("row 3, card 2").click()
    follower.tap("6")
    expect(follower.card("waste")).to_have_accessible_name("waste, 5")
    follower.has(["draw", "draw"], "45")


def test_a_solution_is_a_list_to_tick_off_and_copy(player):
    follower = Follower(player, WINNABLE)
    expect(follower.advice).to_contain_text("Every card is known")
    steps = follower.dialog.get_by_role("checkbox")
    steps.nth(2).click()
    expect(steps.nth(1)).to_be_checked()
    follower.press("Done")
    expect(steps.nth(3)).to_be_checked()
    steps.nth(1).click()
    expect(steps.nth(2)).not_to_be_checked()
    player.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    follower.press("Copy")
    expect(follower.advice).to_contain_text("Copied.")
    copied = player.page.evaluate("navigator.clipboard.readText()").splitlines()
    assert (len(copied), copied[-1].split(".")[0]) == (steps.count() + 1, str(steps.count()))
    steps.last.click()
    expect(follower.advice).to_contain_text("That was the last step")
    draft = player.server.until(lambda draft: not any(draft["table"]["tableau"]), "entry")
    assert draft["slots"] == WINNABLE


def test_a_tableau_from_a_picture_has_its_doubts_marked_and_a_stock_assumed(player):
    ranks = [*RANKS[:23], None, *RANKS[24:26], None, RANKS[27]]
    player.page.evaluate(FILL, {"ranks": ranks, "doubtful": [0, 4], "others": ["9"]})
    follower = Follower(player)
    follower.card("row 1, card 1").click()
    expect(follower.dialog.locator(".doubtful")).to_have_count(1)
    follower.press("9 is on the waste")
    expect(follower.dialog).to_contain_text("Check the marked cards")
    follower.press("Follow along")
    expect(follower.advice).to_contain_text("guess")
    follower.has([], "??" * 23)


@pytest.mark.slow
def test_a_stock_that_was_taken_to_be_too_long_is_put_right_as_it_runs_out(player):
    slots = ["5", *["--"] * 27, *["??"] * 4]
    follower = Follower(player, slots, wastes=[["2"]], pass_number=1)
    follower.tap("J")
    follower.press("Stock is empty")
    expect(follower.advice).to_contain_text("Recycle")
    follower.press("Done")
    follower.tap("8")
    expect(follower.advice).to_contain_text("5 + 8")
    follower.press("Undo")
    follower.press("No new card")
    expect(follower.dialog).to_contain_text("do not pair off")


@pytest.mark.slow
@pytest.mark.parametrize("slots", [RANKS[:28], WINNABLE], ids=["unknown", "exact"])
def test_it_passes_axe_and_the_whole_board_fits_a_small_phone(visit, server, slots):
    follower = Follower(visit(server, size=(360, 640), has_touch=True), slots)
    expect(follower.advice.locator(".chance")).not_to_be_empty()
    violations = Axe().run(follower.player.page).response["violations"]
    assert [(found["id"], found["nodes"][0]["target"]) for found in violations] == []
    expect(follower.dialog.locator(".board")).to_be_in_viewport(ratio=0.99)
