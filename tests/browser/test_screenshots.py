"""The picture reader as a part of the site that is fetched only when it is used."""

import base64
from random import Random

from picture_model.scenes import draw_scene
from pyramid_solitaire.core.variants.layouts import pyramid
from tests.page.screens.test_screenshots import png, shows

#: What a phone's share sheet does with the manifest's `share_target`, less the navigation.
SHARE = """async (content) => {
  const manifest = await (await fetch("manifest.webmanifest")).json();
  const { action, method, params } = manifest.share_target;
  const body = new FormData();
  body.set(params.files[0].name, new Blob([Uint8Array.fromBase64(content)]));
  return (await fetch(action, { method, body })).ok;
}"""


def test_the_reader_comes_when_first_used_and_then_reads_a_shared_picture_offline(hosting, new_tab):
    def downloads():
        return sum("engine/pictures-" in path for path in hosting.asked)

    tab = new_tab(hosting.url).open().await_offline()
    assert downloads() == 0
    tab.send("picture_limits", {})
    tab.until_page(
        "(await (await caches.open((await caches.keys())[0])).keys())"
        ".some(({ url }) => url.includes('pictures-'))"
    )
    assert downloads() == 1

    hosting.down = True
    scene = draw_scene(pyramid(7), [None], Random(1), 16)
    assert tab.page.evaluate(SHARE, base64.b64encode(png(scene.image)).decode())
    tab.page.goto("about:blank")
    tab.page.goto(f"{hosting.url}/#screenshot")
    shows(tab.page.locator("dialog[open]"), scene)
