"""The command: in this process for what it answers, and as one of its own for how it runs."""

import json
import os
import re
import signal
import subprocess
import time
from unittest.mock import patch

import pytest

from harness.hosts import COMMAND, HttpHost, Server
from pyramid_solitaire import Deal, Rules, __version__, solve
from pyramid_solitaire.core.variants.rules import GAMES
from tests.support import a_win, answers, ask, command, legal, played

NUMBER = 2  # winnable in Classic
DEAL = str(Deal.numbered(NUMBER))


def test_version_help_and_completion():
    assert ask("--version").stdout == f"pyramid-solitaire {__version__}\n"
    assert "pyramid-solitaire solve --deal 1" in ask("--help").stdout
    words = {"COMP_WORDS": "pyramid-solitaire solve --rules pyr", "COMP_CWORD": "3"}
    env = {**os.environ, **words, "_PYRAMID_SOLITAIRE_COMPLETE": "complete_bash"}
    assert command(env=env).stdout.split() == ["pyramid-28", "pyramid-21"]


def test_rules_lists_the_games():
    assert [line.split()[0] for line in ask("rules").stdout.splitlines()[1:18]] == list(GAMES)


def test_show_takes_house_rules_and_moves():
    house = [
        "--rules",
        "par",
        "--no-overlap",
        "--open-stock",
        "--passes",
        "unlimited",
        "--goal",
        "deck",
    ]
    (shown,) = answers("show", "--deal", 1, *house, "--moves", "draw 3c+Ts")
    rules = Rules.named("par", overlap=False, open_stock=True, passes=None, goal="deck")
    assert sorted(shown["legal_moves"]) == legal(played(rules, 1, "draw 3c+Ts"))
    assert shown["wastes"] == [["4h"]]


def test_a_game_with_no_stock_has_no_passes_in_its_title():
    assert ask("show", "--deal", 1, "--rules", "giza", "--passes", 3).stdout.startswith("Giza, ")


def test_a_position_is_printed_and_then_shown_and_solved(tmp_path, monkeypatch):
    number, line = a_win("apophis")
    game, rules = played("apophis", number, line[:20]), ["--rules", "apophis"]
    printed = ask("show", "--deal", number, *rules, "--moves", " ".join(line[:20]), "--position")
    (tmp_path / "game.txt").write_text(printed.stdout)
    monkeypatch.setenv("HOME", str(tmp_path))
    (shown,) = answers("show", "~/game.txt", *rules)
    assert (shown["position"], shown["points"]) == (printed.stdout.strip(), game.points)
    (solved,) = answers(
        "solve", "-", *rules, text=ask("show", "-", *rules, text=printed.stdout).stdout
    )
    assert played("apophis", number, line[:20] + solved["moves"]).status == "won"


@pytest.mark.parametrize(
    ("arguments", "unwanted"),
    [
        ("show --deal 1", "rich|wasmtime|uvicorn|pyramid_solitaire.(solver|coach|play|server)"),
        (
            "play --port x",
            "wasmtime|pyramid_solitaire.(solver.kernels|notation|cli.commands.survey)",
        ),
    ],
)
def test_a_command_loads_only_what_it_needs(arguments, unwanted):
    run = command(*arguments.split(), env={**os.environ, "PYTHONPROFILEIMPORTTIME": "1"})
    loaded = re.findall(r"^import time:.*\| +(\S+)", run.stderr, re.M)
    assert "typer" in loaded
    assert [name for name in loaded if re.match(unwanted, name)] == []


def test_a_target_is_reached_by_the_line_that_is_printed():
    (best,) = answers("solve", "--deal", NUMBER, "--target", "points", "--must-win", "--shortest")
    game = played("classic", NUMBER, best["moves"])
    assert (best["value"], best["wins"], best["proven"]) == (game.points, True, True)
    length = len(game.moves)
    assert best["summary"] == (
        f"The most in a win is {game.points:,} points. "
        f"It is done in {length} moves, the fewest possible."
    )


def test_the_text_steps_can_be_followed_by_place_alone():
    text = ask("solve", "--deal", NUMBER, "--shortest").stdout
    game = played("classic", NUMBER, [])
    for step in re.findall(r"^ *\d+\. (.*)", text, re.M):
        if step.startswith(("draw", "recycle")):
            times = re.match(r"draw (\d+) times", step)
            for _ in range(int(times[1]) if times else 1):
                game.play(step.split()[0])
            continue
        slots = [
            int(r) * (int(r) - 1) // 2 + int(c) - 1
            for r, c in re.findall(r"row (\d), card (\d)", step)
        ]
        cards = [game.deal.cards[slot] for slot in slots]
        if "(waste)" in step:
            cards.append(game.position.wastes[0][-1])
        game.play("+".join(map(str, cards)))
    assert game.status == "won"
    assert f"Winnable in {len(game.moves)} moves, the fewest possible." in text


def test_ranks_alone_are_answered_in_ranks():
    run = ask("solve", "-", "--moves", "K 4+9", text=re.sub("[cdhs]", "", DEAL))
    assert re.search(r"pair \w+ \(row \d, card \d\) with \w+ \(row \d, card \d\)", run.stdout)
    assert not set("♣♦♥♠") & set(run.stdout)


def test_a_bad_deal_among_many_is_reported_and_the_rest_are_answered(tmp_path):
    (tmp_path / "deals.txt").write_text(f"{DEAL}\n{DEAL[:-3]}\n{Deal.numbered(1)}\n", "utf-16")
    run = ask("solve", tmp_path / "deals.txt", "--json")
    found = list(map(json.loads, run.stdout.splitlines()))
    assert [answer["line"] for answer in found] == [1, 3]
    assert played("classic", NUMBER, found[0]["moves"]).status == "won"
    assert (run.returncode, run.stderr.count("\n"), "line 2" in run.stderr) == (2, 1, True)


def test_an_answer_comes_before_the_input_ends():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*COMMAND, "solve", "-", "--json"], **pipes) as process:
        print(DEAL, file=process.stdin, flush=True)
        assert json.loads(process.stdout.readline())["verdict"] == "winnable"
        process.send_signal(signal.SIGINT)
        assert process.wait(20) == 130


def test_an_unknown_verdict_is_still_an_answer():
    run = ask("solve", "--deal", 1326, "--time-limit", 0)
    assert (run.returncode, "Unknown" in run.stdout) == (0, True)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("solve --deal 0", "1 to 2147483647"),
        ("solve missing.txt", "Cannot read missing.txt"),
        ("solve \x1b[2Jx.txt", r"Cannot read \x1b[2Jx.txt"),
        ("solve ~nobody-at-all/x", "Cannot read ~nobody-at-all/x"),
        ("show --deal 1 --goal some", 'tableau or deck, not "some"'),
        ("solve --deal 1 --target aces=lots", '"lots"'),
        ("solve -", "No cards found"),
        ("solve x --deal 1", "not both"),
        ("solve --deal 1 --time-limit nan", "--time-limit"),
        ("show --deal 1 --rules spider", 'no game "spider"'),
        ("show --deal 1 --passes many", '"many"'),
        ("show --deal 1 --moves draw,Ks", 'Move 2, "Ks": The K♠ is still covered'),
        ("show --deal 1 --moves A+Q", "Say which"),
        ("records import", "Name the file"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(arguments, cause):
    run = ask(*arguments.split())
    assert (run.returncode, run.stdout, run.stderr.count("\n")) == (2, "", 1)
    assert cause in run.stderr


@pytest.mark.parametrize(
    "encoding", ["cp1252", *(pytest.param(e, marks=pytest.mark.slow) for e in ("cp437", "ascii"))]
)
def test_a_console_without_suit_symbols_gets_letters(encoding):
    env = {**os.environ, "PYTHONIOENCODING": encoding}
    assert "As  Ah  3c" in command("show", "--deal", 1, env=env).stdout
    assert "Ks is still" in command("show", "--deal", 1, "--moves", "Ks", env=env).stderr
    assert command("solve", "--help", env=env, errors="replace").returncode == 0


def test_deal_prints_winnable_deals_and_their_numbers():
    run = ask("deal", "--rules", "pyramid-28", "--difficulty", "hard", "--count", 3)
    deals = list(map(Deal.parse, run.stdout.splitlines()))
    assert deals == [Deal.numbered(int(number)) for number in re.findall(r"\d+", run.stderr)]
    assert [solve(played("pyramid-28", deal, [])).verdict for deal in deals] == ["winnable"] * 3


def test_a_survey_reports_its_counts():
    (found,) = answers("survey", "--rules", "relaxed", "--deals", 250, "--jobs", 1)
    assert (found["deals"], found["unknown"]) == (250, 0)
    assert found["interval"][0] < found["winnable"] / 250 < found["interval"][1]


def test_a_survey_stopped_before_any_deal_gives_no_rate():
    with patch("pyramid_solitaire.coach.survey.count_verdicts", side_effect=KeyboardInterrupt):
        run, (found,) = ask("survey"), answers("survey")
    assert (run.stdout, run.stderr) == ("", "Stopped after 0 of 10,000 deals\n")
    assert (found["deals"], found["rate"], found["interval"]) == (0, None, [0, 1])


def test_a_survey_shows_progress_and_prints_what_it_has_on_ctrl_c():
    line = [*COMMAND, "survey", "--rules", "relaxed", "--deals", "100000", "--jobs", "2", "--json"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "start_new_session": True}
    env = {**os.environ, "FORCE_COLOR": "1", "TERM": "xterm"}
    with subprocess.Popen(line, env=env, **pipes) as process:
        while not re.search(rb" [1-9]%", bar := process.stderr.read1()):
            assert bar
        os.killpg(process.pid, signal.SIGINT)
        output, errors = process.communicate(timeout=30)
    assert 0 < json.loads(output)["deals"] < 100_000
    assert (process.returncode, b"Traceback" in errors) == (0, False)


def test_records_are_shown_exported_and_imported(server, tmp_path):
    server.deal("classic", *a_win())
    file, here = tmp_path / "records.json", ["--data-dir", tmp_path / "new"]
    assert ask("records", *here).stdout == "No games have been played yet.\n"
    ask("records", "export", file, "--data-dir", server.folder)
    assert [answers("records", "import", file, *here)[0]["added"] for _ in range(2)] == [1, 0]
    assert re.search(r"Classic +1 +1 +100%", ask("records", *here).stdout)
    assert ask("records", "export", tmp_path / "new/pyramid.sqlite3", *here).returncode == 2
    assert answers("records", *here)[0][0]["won"] == 1


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
def test_the_game_stops_cleanly(tmp_path, how):
    server = Server(tmp_path)
    server.view()
    assert (server.stop(how), server.process.returncode) == ("", 0)


@pytest.mark.parametrize(("asked", "delay"), [(False, 0), (False, 0.1), (True, 0.02), (True, 0.3)])
def test_ctrl_c_at_the_terminal_is_clean_even_while_the_solver_starts(tmp_path, asked, delay):
    line = [*COMMAND, "--port=0", "--no-browser", "--data-dir", str(tmp_path)]
    with subprocess.Popen(line, stderr=subprocess.PIPE, text=True, start_new_session=True) as game:
        while not (tmp_path / "pyramid.sqlite3").exists() and game.poll() is None:
            time.sleep(0.005)
        if asked:
            HttpHost(int(re.search(r":(\d+)/", game.stderr.readline())[1])).call("setup")
        time.sleep(delay)
        os.killpg(game.pid, signal.SIGINT)
        assert "Traceback" not in game.communicate(timeout=20)[1]


def test_with_no_command_it_opens_the_browser_on_the_game(tmp_path):
    browser = tmp_path / "browser"
    browser.write_text('#!/bin/sh\necho "opened $1"\n')
    browser.chmod(0o755)
    line = [*COMMAND, "--port=0", "--data-dir", str(tmp_path)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(line, env={**os.environ, "BROWSER": str(browser)}, **pipes) as process:
        opened, announced = process.stdout.readline(), process.stderr.readline()
        process.terminate()
    assert opened.split() == ["opened", announced.split()[-1]]
