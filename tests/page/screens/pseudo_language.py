"""A language made from English, longer than any real one, in which unmarked text stands out."""

import re
from string import ascii_letters

from pyramid_solitaire.core.variants.rules import GAMES
from translating.extraction import messages_under

#: It stands in for Russian, so that the browser's own dates and lists have no Latin letters.
TAG = "ru"
LONGER_BY = 0.3

_ACCENTED = str.maketrans(ascii_letters, "áþćďéŧğĥíĵķĺŵńóþġŕśťúŭŵŝýžÁßĆĎÉŦĞĤÍĴĶĹŴŃÓÞĠŔŚŤÚŬŴŜÝŽ")


def _lengthened(word):
    return (word[0] + "e" * round(LONGER_BY * len(word[0]))).translate(_ACCENTED)


def pseudo(english):
    parts = re.split(r"(\{\w+\})", english)
    parts[::2] = [re.sub("[A-Za-z]+", _lengthened, part) for part in parts[::2]]
    return "".join(parts)


def pseudo_catalogue():
    messages = {
        key: [pseudo(text), pseudo(plural)] if plural else pseudo(text)
        for text, plural, key in ((*message[:2], message.key) for message in messages_under())
        if not key.startswith("court letters")
    }
    return {"plurals": "10" + "1" * 198, "messages": messages}


#: The English words that anyone can see or hear. A key keeps its name, and a game its others.
UNMARKED = r"""() => {
  const said = [document.title];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const {parentElement, data} = texts.currentNode;
    if (!parentElement.closest("noscript, script, kbd, option[lang], .qr")) said.push(data);
  }
  for (const name of ["aria-label", "aria-valuetext", "aria-description", "title", "placeholder"]) {
    for (const each of document.querySelectorAll(`[${name}]`)) said.push(each.getAttribute(name));
  }
  return said.filter((text) => /[A-Za-z]{3}/.test(text.replace(/http\S+|Ctrl|NAMES/g, "")));
}""".replace("NAMES", "|".join(name for game in GAMES.values() for name in game.other_names))

#: Text that runs out of the window, out of its button, or out of a box that hides the rest.
CUT = """() => {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const texts = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  const range = new Range();
  const isCut = (node) => {
    range.selectNode(node);
    const text = range.getBoundingClientRect();
    let [across, down] = [true, true];
    for (let box = node.parentElement; box; box = box.parentElement) {
      const style = getComputedStyle(box);
      const frame = box.getBoundingClientRect();
      if (frame.width <= 1 && style.display !== "contents") return false;  // for screen readers
      if (style.overflowX === "auto" && style.overflowY === "hidden") across = false;
      if (style.overflowY === "auto") down = false;
      if (style.overflowX === "visible" && !box.matches("button, html")) continue;
      if (across && (text.left < frame.left - 1 || text.right > frame.right + 1)) return true;
      if (down && (text.top < frame.top - 4 || text.bottom > frame.bottom + 4)) return true;
      if (box.matches("dialog")) return frame.left < -1 || frame.right > innerWidth + 1;
    }
    return false;
  };
  const beyond = (box) => box.getBoundingClientRect().right > innerWidth + 1;
  const cut = [...top.querySelectorAll("select, input")].filter(beyond).map((box) => box.ariaLabel);
  while (texts.nextNode()) {
    const node = texts.currentNode;
    const shows = node.parentElement.checkVisibility({visibilityProperty: true});
    if (node.data.trim() && shows && isCut(node)) cut.push(node.data);
  }
  return cut;
}"""
