"""Starting the records afresh. Settings, and the draft in Enter a deal, stay."""

from pyramid_solitaire.records.database.state import current_id
from pyramid_solitaire.records.history.solutions_seen import forget_solutions_seen
from pyramid_solitaire.records.storage import Storage


def clear_records(storage: Storage) -> None:
    """Delete every try at a puzzle, and every game but the one on the table."""
    with storage.writing() as db:
        db.execute("DELETE FROM games WHERE id IS NOT ?", (current_id(db),))
        db.execute("DELETE FROM puzzles")
        forget_solutions_seen(db)
