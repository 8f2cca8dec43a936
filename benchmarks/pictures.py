"""How well screenshots are read: pictures.py FOLDER

Beside each picture NAME.png, .jpg or .webp lies NAME.json, whose `tableau` lists its cards or
ranks, with null where one has gone.
"""

import json
import sys
from collections import Counter
from pathlib import Path
from time import process_time

from pyramid_solitaire.core.cards import RANKS
from pyramid_solitaire.core.errors import PyramidError
from pyramid_solitaire.core.variants.layouts import pyramid, triangle
from pyramid_solitaire.pictures.files import read_file


def marked(picture: Path) -> Counter[str]:
    cards = json.loads(picture.with_suffix(".json").read_bytes())["tableau"]
    marks = Counter(places=len(cards))
    try:
        with picture.open("rb") as file:
            reading = read_file(file, [pyramid(7), triangle(7)])
    except PyramidError:
        return marks + Counter({"in a picture that was refused": len(cards)})
    for slot, (card, rank) in enumerate(zip(cards, reading.ranks, strict=True)):
        is_right = rank == (card and 1 + RANKS.index(card[0]))
        marks["read rightly"] += is_right
        marks["doubtful"] += slot in reading.doubtful
        marks["wrong and not doubtful"] += not is_right and slot not in reading.doubtful
    return marks


def main() -> None:
    pictures = [path for path in Path(sys.argv[1]).iterdir() if path.suffix != ".json"]
    start = process_time()
    marks: Counter[str] = Counter()
    for picture in pictures:
        marks.update(marked(picture))
    print(f"{len(pictures)} pictures, {(process_time() - start) / len(pictures):.2f} s each")
    places = marks.pop("places")
    for name, count in marks.items():
        print(f"{count} of {places} places ({count / places:.1%}) {name}")


if __name__ == "__main__":
    main()
