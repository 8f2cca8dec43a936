"""An import never drops a move or a result, whatever the order and whatever the clocks say."""

import json
import random
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import msgspec
import pytest

from pyramid_solitaire.browser.storage import BrowserStorage
from pyramid_solitaire.play.app import App
from pyramid_solitaire.records import counting
from pyramid_solitaire.records.exchange.merging import merged
from pyramid_solitaire.records.fields import GameFields, from_fields
from tests.play.in_process import InlineSolver, InProcess
from tests.records.files import SAMPLES
from tests.support import a_win

YEAR_MS = 365 * 86_400_000
#: Three Aces win it, and two boards given up lose it.
CHALLENGE = "?rules=classic&challenge=easy&kind=rank&need=3&rank=1&deals=2&boards=1-2"


class Device(InProcess):
    """Its records are in memory, and its clock is out by so much."""

    def __init__(self, clock, skew_ms):
        self.database = BrowserStorage(Path(":memory:"), lasting=True)
        self.app = App(self.database, InlineSolver())
        self.clock, self.skew_ms = clock, skew_ms

    def send(self, name, body):
        self.clock.skew_ms = self.skew_ms
        return super().send(name, body)

    def entries(self):
        export = json.loads(self.exported())
        return {entry["id"]: entry for entry in export["games"] + export["challenges"]}

    def tries(self):
        return {entry["id"] for entry in json.loads(self.exported())["puzzles"]}

    def lines_by_undo(self):
        """How many moves each attempt has, from the one on the table back."""
        view = self.view()
        lengths = [view["board"]["moves"]]
        while view["can_undo"]:
            crosses, view = not view["board"]["moves"], self.do("undo")
            lengths += [view["board"]["moves"]] * crosses
        return lengths


@pytest.fixture
def device(monkeypatch):
    clock, ticks, made = SimpleNamespace(skew_ms=0), count(1_800_000_000_000, 7), []
    fake = SimpleNamespace(time_ns=lambda: (next(ticks) + clock.skew_ms) * 10**6)
    monkeypatch.setattr(counting, "time", fake)

    def make(skew_ms=0):
        made.append(Device(clock, skew_ms))
        return made[-1]

    yield make
    for each in made:
        each.database.disconnect()


@pytest.fixture(params=[YEAR_MS, -YEAR_MS], ids=["a's clock is ahead", "a's clock is behind"])
def pair(device, request):
    return device(request.param), device()


def hand_over(a, b):
    """Put the game on a's table on b's too."""
    b.take_in(a.exported())
    return b.do("resume", game=a.view()["id"])["id"]


def sync(a, b):
    from_a, from_b = a.exported(), b.exported()
    a.take_in(from_b)
    b.take_in(from_a)
    assert a.exported() == b.exported()


def test_a_line_that_goes_on_from_one_that_was_ended_stands(pair):
    a, b = pair
    number, line = a_win()
    a.deal("classic", number, line[:1])
    hand_over(a, b)
    further = b.play(line[1:10])["board"]
    a.deal()
    sync(a, b)
    assert (b.view()["board"], a.do("resume")["board"]) == (further, further)
    assert b.lines_by_undo() == [10]


def test_where_two_lines_part_undo_reaches_the_other(pair):
    a, b = pair
    a.deal(moves="draw")
    hand_over(a, b)
    a.play("3c+Ts")
    b.play("draw draw")
    sync(a, b)
    assert sorted(a.lines_by_undo()) == sorted(b.lines_by_undo()) == [2, 3]


def test_a_game_given_up_leaves_a_table_where_only_its_clock_ran(pair):
    a, b = pair
    a.deal(moves="draw")
    game = hand_over(a, b)
    a.do("give_up")
    b.call("clock", game=game, elapsed_ms=90_000)
    assert b.take_in(a.exported()) == "0 games added, 1 updated, 0 already here."
    assert a.take_in(b.exported()) == "0 games added, 1 already here."
    for each in pair:
        assert (each.view()["id"] != game, each.in_progress()) == (True, [])
        assert [past["result"] for past in each.records()["recent"]] == ["lost"]


def test_an_old_export_does_not_reopen_a_game_that_took_another_way_and_was_lost(device):
    a = device()
    a.deal(moves="draw draw")
    old = a.exported()
    a.do("undo")
    a.play("3c+Ts")
    a.deal()
    a.take_in(old)
    assert (a.in_progress(), a.records()["recent"][0]["points"]) == ([], 5)


@pytest.mark.parametrize("steps", ["undo undo", "restart", "restart draw", "undo undo draw"])
def test_an_old_export_leaves_the_table_where_it_was_taken_back_to(pair, steps):
    a, b = pair
    a.deal(moves="draw draw draw")
    hand_over(a, b)
    for step in steps.split():
        view = a.play(step) if step == "draw" else a.do(step)
    sync(a, b)
    assert a.view()["board"] == b.view()["board"] == view["board"]


def test_of_a_challenge_won_on_both_the_first_win_counts_and_the_other_is_held(device):
    a, b = device(), device()
    a.link(CHALLENGE.replace("need=3", "need=1"))
    a.play("draw")
    game = hand_over(a, b)
    a.play("As+Qh")
    b.play("draw Ah+Qh")
    sync(a, b)
    entry = a.entries()[game]
    assert (entry["win"]["moves"], entry["spare"]) == ("draw As+Qh", [["draw draw Ah+Qh"]])
    assert a.view()["challenge"]["status"] == b.view()["challenge"]["status"] == "won"


def test_a_daily_begun_on_both_is_two_games_and_one_day(pair):
    for each in pair:
        each.link("?daily=2026-01-01")
        each.play("draw")
    a, b = pair
    a.play(frame["last_move"] for frame in a.do("peek_solution")["frames"][2:])
    sync(a, b)
    calendar = b.call("calendar", name="classic")
    assert (calendar["days"], calendar["months"]["2026-01"]["won"]) == ({"2026-01-01": True}, 1)
    assert (b.figures("played", "won"), b.view()["board"]["moves"]) == ([2, 1], 1)


def test_a_peek_on_either_device_marks_the_win(pair):
    a, b = pair
    number, line = a_win()
    a.deal("classic", number, line[:3])
    hand_over(a, b)
    a.do("peek_solution")
    b.play(line[3:])
    sync(a, b)
    assert a.figures("won", "fewest_moves") == b.figures("won", "fewest_moves") == [1, None]


@pytest.mark.parametrize("order", [1, -1])
def test_exports_of_version_2_merge_in_either_order(device, order):
    """One device ended the game after its first move, and the other had played nine more."""
    a = device()
    for name in ("ended", "played-on")[::order]:
        a.take_in((SAMPLES / f"export-v2-{name}.json").read_bytes())
    assert [game["moves"] for game in a.in_progress()] == [10]


# Random play


def paths_in(entry):
    """Every line in an entry, after those of any earlier boards, as text that can be a prefix."""
    past = entry.get("challenge", {}).get("past", [])
    lines = [entry["moves"], *entry.get("restarted", []), *entry.get("unrestarted", [])]
    lines += [entry["win"]["moves"]] if entry["win"] else []
    paths = [[*past, line] for line in lines] + entry.get("spare", [])
    return {"|".join(f"{line} ".lstrip() for line in path) for path in paths}


def assert_holds(entries, earlier):
    for game, entry in earlier.items():
        held = paths_in(entries[game])
        assert all(any(line.startswith(path) for line in held) for path in paths_in(entry))
        assert entries[game]["win"] or not entry["win"]
        assert entries[game]["assisted"] or not entry["assisted"]


def act(device, chance, takes_back):
    """Do one thing that a player might. What the table does not allow is refused."""
    view, (number, solution) = device.view(), a_win()
    board = view["board"]
    steps = ["undo", "undo", "redo", "restart"] if takes_back else []
    steps += ["win", "new", "link", "end", "puzzle"]
    match chance.choice(["move"] * 5 + ["resume"] * 3 + steps):
        case "puzzle":
            ticket = device.call("puzzle", day=f"2026-01-0{chance.randint(1, 6)}")["ticket"]
            device.call("puzzle_result", ticket=ticket, solved=chance.random() < 0.6)
        case "move" if board["legal"]:
            device.post("move", move=chance.choice(board["legal"]))
        case "win" if view["deal"]["number"] == number and not view["challenge"] and takes_back:
            device.post("play_on", game=view["id"], moves=solution)
        case "new":
            device.deal("classic", number, "draw")
        case "link":
            device.link(CHALLENGE)
        case "end" if view["challenge"]:
            device.post("next_board")
        case "resume" if waiting := device.in_progress():
            game = min(waiting, key=lambda game: game["changed_ms"] % 5)["id"]
            device.post("give_up" if chance.random() < 0.1 else "resume", game=game)
        case "undo" | "redo" | "restart" as step:
            device.post(step)


@pytest.mark.parametrize(
    "seed", [*range(4), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(4, 24))]
)
def test_two_devices_that_play_and_import_at_random_agree_and_hold_every_line(device, seed):
    chance, takes_back = random.Random(seed), bool(seed % 2)
    a, b = devices = [device(chance.randint(-YEAR_MS, YEAR_MS)) for _ in range(2)]
    files, copies = [], {}
    for each in devices:
        each.deal("classic", a_win()[0], "draw")
    for _ in range(24):
        each = chance.choice(devices)
        for _ in range(chance.randint(1, 5)):
            act(each, chance, takes_back)
        before = each.entries()
        files.append((each.exported(), before))
        file, entries = chance.choice(files[-4:] if chance.random() < 0.8 else files)
        each.take_in(file)
        after = each.entries()
        assert_holds(after, before)
        assert_holds(after, entries)
        for game, entry in before.items():
            copies.setdefault(game, {})[json.dumps(entry)] = None
    tries = a.tries() | b.tries()
    sync(a, b)
    assert a.tries() == tries != set()
    assert a.take_in(b.exported()).startswith(f"0 games added, {len(a.entries())} already here")
    assert a.records() == b.records()
    # Only the player forgets a line, by undoing it and going another way.
    held = a.entries()
    for _, entries in [] if takes_back else files:
        assert_holds(held, entries)
    assert_is_a_join(copies, chance)


def assert_is_a_join(copies, chance):
    several = [list(texts) for texts in copies.values() if len(texts) > 2]
    assert several
    for _ in range(60):
        texts = chance.sample(chance.choice(several), 3)
        x, y, z = (from_fields(msgspec.json.decode(text, type=GameFields)) for text in texts)
        both = merged(x, y)
        assert both == merged(y, x) == merged(both, both) == merged(both, x)
        assert merged(both, z) == merged(x, merged(y, z))
