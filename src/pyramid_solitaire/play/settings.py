"""The player's settings, shared by every screen that uses the same records."""

from contextlib import suppress
from sqlite3 import Connection
from typing import Literal

import msgspec
from msgspec import Struct

from pyramid_solitaire.coach.deal_choice import Difficulty
from pyramid_solitaire.core.errors import PyramidError
from pyramid_solitaire.records.database.state import get_state, set_state
from pyramid_solitaire.records.faults import in_plain_words
from pyramid_solitaire.records.storage import Storage

#: Some of the fields of `Settings`.
SettingsChange = dict[str, str | bool | int]


class Settings(Struct):
    theme: Literal["dark", "light", "contrast"] = "dark"
    scene: Literal["dunes", "river", "felt"] = "dunes"
    back: Literal["sun", "scarab", "lotus"] = "sun"
    speed: Literal["slow", "normal", "fast", "off"] = "normal"
    four_colour: bool = False
    left_handed: bool = False
    hide_clock: bool = False
    hide_points: bool = False
    show_partners: bool = False
    one_tap: bool = False
    guided: bool = True  #: until the guide to the first moves is done or skipped
    sound: bool = False
    vibration: bool = False
    shortcuts: bool = True
    seen_cards: bool = False  #: whether the strip is open
    warn_of_stranding: bool = False
    indicator: bool = False
    difficulty: Difficulty = Difficulty.WINNABLE


def _stored(db: Connection) -> dict[str, object]:
    return get_state(db, "settings", dict[str, object]) or {}


def load_settings(db: Connection) -> Settings:
    """A stored value that means nothing here gives way to its default, and spoils no other."""
    usable = {}
    for name, value in _stored(db).items():
        with suppress(msgspec.ValidationError):
            msgspec.convert({name: value}, Settings, strict=False)
            usable[name] = value
    return msgspec.convert(usable, Settings, strict=False)


def change_settings(storage: Storage, changes: SettingsChange) -> Settings:
    """Store only the fields that were given, so that two tabs do not undo each other."""
    try:
        checked = msgspec.convert(changes, Settings, strict=False)
    except msgspec.ValidationError as error:
        raise PyramidError(f"Bad setting {in_plain_words(error)}") from None
    known = {name: getattr(checked, name) for name in changes if name in Settings.__struct_fields__}
    with storage.writing() as db:
        set_state(db, "settings", _stored(db) | known)
        return load_settings(db)
