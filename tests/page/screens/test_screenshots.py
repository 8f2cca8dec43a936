"""Reading a screenshot into Enter a deal."""

import base64
import io
from random import Random

import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from picture_model.scenes import draw_scene
from pyramid_solitaire.core.variants.layouts import pyramid, triangle

#: A file, given in Base64 or by its size alone.
ARRIVE = """async ([kind, content]) => {
  const data = new DataTransfer();
  const bytes = content.length ? Uint8Array.fromBase64(content) : new Uint8Array(content);
  data.items.add(new File([bytes], "shot.png", {type: "image/png"}));
  const options = {clipboardData: data, dataTransfer: data, bubbles: true, cancelable: true};
  document.body.dispatchEvent(new (kind === "paste" ? ClipboardEvent : DragEvent)(kind, options));
}"""


def png(image):
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=1)
    return file.getvalue()


def shows(dialog, scene):
    names = [["", "A", *map(str, range(2, 11)), "J", "Q", "K"][rank or 0] for rank in scene.tableau]
    expect(dialog.get_by_role("img", name="Your screenshot")).to_be_visible(timeout=120_000)
    assert dialog.locator(".slot").all_text_contents()[: len(names)] == names


def choose(player, content):
    with player.page.expect_file_chooser() as asked:
        player.dialog.get_by_role("button", name="Read a screenshot").click()
    asked.value.set_files({"name": "shot.png", "mimeType": "image/png", "buffer": content})


@pytest.mark.site_too
def test_a_chosen_picture_is_one_tap_from_advice_and_a_bad_one_leaves_the_cards(player):
    scene = draw_scene(pyramid(7), [None], Random(1), 16)
    player.menu("Enter a deal")
    choose(player, png(scene.image))
    shows(player.dialog, scene)
    for content, said in [
        (png(Image.new("L", (300, 200))), "No pyramid or triangle"),
        (b"Jd 2d 9h", "not a whole PNG, JPEG or WebP"),
    ]:
        choose(player, content)
        expect(player.dialog.locator(".entry-status")).to_contain_text(said)
    player.page.evaluate(ARRIVE, ["drop", 30_000_001])
    expect(player.dialog.locator(".entry-status")).to_contain_text("too large")
    shows(player.dialog, scene)
    player.dialog.get_by_role("button", name="Follow along").click()
    expect(player.dialog).to_contain_class("following")


def test_a_dropped_triangle_chooses_its_game(player):
    scene = draw_scene(triangle(7), [None], Random(1), 16, gone=2)
    player.page.evaluate(ARRIVE, ["drop", base64.b64encode(png(scene.image)).decode()])
    shows(player.dialog, scene)
    expect(player.dialog.get_by_label("Game")).to_have_value("triangle")


def test_a_smudged_card_in_a_pasted_picture_is_marked_until_it_is_tapped(player):
    scene = draw_scene(pyramid(7), [None], Random(1), 16)
    x, y, height = next(iter(scene.indexes))
    ImageDraw.Draw(scene.image).circle((x, y), 0.8 * height, 128)
    player.page.evaluate(ARRIVE, ["paste", base64.b64encode(png(scene.image)).decode()])
    apex = player.dialog.locator(".slot").first
    expect(apex).to_contain_class("doubtful")
    apex.click()
    expect(apex).not_to_contain_class("doubtful")
