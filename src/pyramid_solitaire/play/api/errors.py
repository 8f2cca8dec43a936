"""Refusals that a host tells apart from plain bad input."""

from pyramid_solitaire.core.errors import PyramidError
from pyramid_solitaire.core.wording import tr


class StaleError(Exception):
    """The request builds on a revision that is no longer the current one."""


class NotReadyError(Exception):
    """The solver cannot answer just now. Asking again shortly will do."""


class UnknownGameError(PyramidError):
    def __init__(self) -> None:
        super().__init__(tr("There is no such game in the records"))
