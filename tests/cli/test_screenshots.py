import json
from random import Random

import pytest

from picture_model.scenes import draw_scene
from pyramid_solitaire import Game, Rules
from pyramid_solitaire.core.variants.layouts import pyramid, triangle
from tests.support import ask


@pytest.fixture
def picture(tmp_path):
    def draw(layout, gone=0):
        scene = draw_scene(layout, [None], Random(1), 16, gone)
        scene.image.save(tmp_path / "shot", "PNG")
        return tmp_path / "shot", [rank and "A23456789TJQK"[rank - 1] for rank in scene.tableau]

    return draw


@pytest.mark.parametrize(("layout", "gone"), [(pyramid(7), 0), (pyramid(7), 5), (triangle(7), 2)])
def test_read_prints_a_position_that_reads_back(picture, layout, gone):
    path, ranks = picture(layout, gone)
    found = json.loads(ask("read", path, "--json").stdout)
    assert found["tableau"] == ranks
    printed = ask("read", path)
    assert ("stock is taken to hold" in printed.stderr) == bool(gone)
    view = Game.parse(Rules.named(found["rules"]), printed.stdout).view()
    assert [card and str(card)[0] for card in view.tableau] == ranks


def test_a_command_takes_a_picture_for_a_file(picture):
    path, _ = picture(pyramid(7))
    of_picture = json.loads(ask("hint", path, "--json").stdout)
    of_text = json.loads(ask("hint", "-", "--json", text=ask("read", path).stdout).stdout)
    assert of_picture["move"] == of_text["move"] is not None
    assert "hint" in ask("solve", path).stderr


@pytest.mark.parametrize(
    ("rules", "said"),
    [("pyramid-21", "try --rules classic"), ("giza", "Only a plain pyramid or triangle")],
)
def test_a_picture_of_another_game_is_refused_in_one_line(picture, rules, said):
    refused = ask("show", picture(pyramid(7))[0], "--rules", rules)
    assert (refused.returncode, refused.stdout) == (2, "")
    (line,) = refused.stderr.splitlines()
    assert said in line
