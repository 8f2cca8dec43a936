"""Where things are on the page."""

from pyramid_solitaire.core.variants.rules import GAMES

_BOXES = "all => all.map((each) => each.getBoundingClientRect().toJSON()).filter((b) => b.width)"
_SIDES = (("left", "right"), ("top", "bottom"))

_LAID_OUT = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"

SMALL_PHONE, PHONE, PHONE_ON_ITS_SIDE = (360, 640), (390, 844), (844, 390)
WINDOW, LAPTOP = (1280, 720), (1280, 800)


#: Sets every label about a fifth wider than the game's own typeface does, as DejaVu Sans would.
WIDER_TYPE = """() => {
  const wider = new CSSStyleSheet();
  wider.replaceSync("* { letter-spacing: 0.09em }");
  document.adoptedStyleSheets = [wider];
}"""

#: In the dialog on top: what overflows, and each control that is small or cannot be reached.
DIALOG_MISFITS = """() => {
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  const parts = dialog.querySelectorAll(":scope > *, .dialog-body, button, select, label");
  const overflowing = [dialog, ...parts].filter((box) => box.scrollWidth > box.clientWidth + 1);
  const unreachable = [...dialog.querySelectorAll("button, select, input, summary")]
    .filter((control) => control.checkVisibility())
    .filter((control) => {
      control.scrollIntoView({block: "center"});
      const {x, y, width, height} = control.getBoundingClientRect();
      const hit = document.elementFromPoint(x + width / 2, y + height / 2);
      return Math.min(width, height) < 43.5 || !control.contains(hit);
    });
  return [...overflowing, ...unreachable].map((each) => each.outerHTML.slice(0, 120));
}"""


def _shape(rules):
    return rules.layout, rules.draw, rules.wastes, rules.open_stock


#: One game for each way that a table can be laid out.
SHAPES = list({_shape(game.rules): name for name, game in GAMES.items()}.values())


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.evaluate(_LAID_OUT)


def boxes(page, selector):
    return page.locator(selector).evaluate_all(_BOXES)


def around(some):
    """The least box that holds some others."""
    frame = {low: min(box[low] for box in some) for low, _ in _SIDES}
    return frame | {high: max(box[high] for box in some) for _, high in _SIDES}


def middle(box):
    return (box["left"] + box["right"]) / 2


def inside(box, frame):
    return all(box[low] >= frame[low] - 1 and box[high] <= frame[high] + 1 for low, high in _SIDES)


def apart(a, b):
    return any(a[high] <= b[low] + 1 or b[high] <= a[low] + 1 for low, high in _SIDES)
