"""Refusals that are about timing, not about what was asked."""


class StaleError(Exception):
    """The request builds on a revision that is no longer the current one."""


class NotReadyError(Exception):
    """The solver cannot answer just now. Asking again shortly will do."""
