"""A whole game in each browser and each host, by clicks, drags and keys in turn."""

import re
from itertools import cycle

from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.support import a_win

PATIENCE = 180

WATCH_FOR_FAULTS = """
window.faults = [];
addEventListener("error", (event) => faults.push(event.message));
addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
"""

#: A point in the top strip of a card or the stock, which no other card hides.
POINT = """
const box = document.querySelector(arguments[0]).getBoundingClientRect();
return [box.x + box.width / 2, box.y + box.height / 6].map(Math.round);
"""

SETTLED = """
const ends = (each) => each.effect.getComputedTiming().endTime < Infinity;
return document.querySelector("body:not([data-busy=true]) [data-status]") !== null
  && !document.getAnimations().some((each) => each.playState === "running" && ends(each));
"""

TEXT = "return document.querySelector(arguments[0])?.textContent ?? ''"

SCROLLS_SIDEWAYS = """
const scrolls = (each) => /auto|scroll/.test(getComputedStyle(each).overflowX);
const parts = [...document.querySelectorAll("dialog[open], dialog[open] *")].filter(scrolls);
return [document.documentElement, ...parts]
  .filter((each) => each.scrollWidth > each.clientWidth + 1)
  .map((each) => each.tagName + "." + each.className);
"""


def selector(piece):
    return "[data-stock]" if piece in ("draw", "recycle") else f"[data-card='{piece}']"


class Person:
    def __init__(self, driver):
        self.driver = driver

    def wait(self, holds, what):
        # In WebKit, a redraw can come between finding an element and handing it over.
        waiting = WebDriverWait(self.driver, PATIENCE, 0.02, [StaleElementReferenceException])
        return waiting.until(lambda _: holds(), what)

    def find(self, css):
        return self.wait(lambda: self.driver.find_element(By.CSS_SELECTOR, css), css)

    def reads(self, css, holds, after=None):
        self.wait(lambda: holds(self.driver.execute_script(TEXT, css)), after or css)

    def settle(self):
        self.wait(lambda: self.driver.execute_script(SETTLED), "the table to be still")

    def actions(self):
        return ActionChains(self.driver, duration=0)

    def reach_for(self, actions, piece):
        x, y = self.driver.execute_script(POINT, selector(piece))
        actions.w3c_actions.pointer_action.move_to_location(x, y)
        actions.w3c_actions.key_action.pause()
        return actions

    def click(self, pieces):
        for piece in pieces:
            self.reach_for(self.actions(), piece).click().perform()

    def drag(self, pieces):
        if len(pieces) == 1:
            self.click(pieces)
            return
        held = self.reach_for(self.actions(), pieces[0]).click_and_hold().move_by_offset(0, -30)
        self.reach_for(held, pieces[1]).release().perform()

    def keys(self, pieces):
        """Arrow keys and Enter alone."""
        for piece in pieces:
            for _ in range(30):
                if self.driver.execute_script(
                    "return document.activeElement.matches(arguments[0])", selector(piece)
                ):
                    break
                self.press(Keys.ARROW_RIGHT)
            self.press(Keys.ENTER)

    def press(self, keys):
        self.actions().send_keys(keys).perform()

    def choose(self, css):
        """Click a control once its sheet has stopped moving."""
        self.find(css)
        self.settle()
        self.find(css).click()

    def menu(self, command):
        self.choose("#controls [data-command=menu]")
        self.choose(f"dialog[open] [data-command={command}]")


def test_a_game_is_won_and_kept(driver, address):
    person, (number, line) = Person(driver), a_win()
    driver.get(f"{address}/?rules=classic&deal={number}")
    person.reads("#deal-name", re.compile(rf"Deal {number}\b").search)
    person.settle()
    driver.execute_script(WATCH_FOR_FAULTS)
    stop_animation(person)

    person.press("h")
    person.reads("#message", re.compile("Pair the .*[♣♦♥♠]").search)
    person.settle()
    hands = {pairs: cycle([person.click, person.drag, person.keys]) for pairs in (True, False)}
    for made, move in enumerate(line, 1):
        hand = next(hands["+" in move])
        hand(move.split("+"))
        person.reads("#moves", str(made).__eq__, f"{move} by {hand.__name__}")
        person.settle()
    person.find("[data-status=won]")
    assert driver.execute_script("return faults") == []

    driver.refresh()
    person.find("[data-status=won]")
    person.settle()
    person.menu("daily")
    person.find("dialog[open] [data-day]")
    assert driver.execute_script(SCROLLS_SIDEWAYS) == []
    driver.back()
    person.wait(lambda: not driver.find_elements(By.CSS_SELECTOR, "dialog"), "Back to close it")
    person.find("[data-status=won]")


def stop_animation(person):
    """Without a graphics card, WebKit takes seconds over each flight."""
    person.menu("settings")
    person.choose("dialog[open] label:has([name=Animation][value=off])")
    person.find("html[style*='--time: 0ms']")
    while person.driver.find_elements(By.CSS_SELECTOR, "dialog[open]"):
        person.press(Keys.ESCAPE)
