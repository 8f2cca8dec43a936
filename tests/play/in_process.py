"""The app with no host around it: no HTTP, no process and no event loop."""

import json
import pickle
from types import SimpleNamespace

from harness.hosts import Host
from pyramid_solitaire.play.api.calls import answer
from pyramid_solitaire.play.app import App
from pyramid_solitaire.records.database.file import Database
from pyramid_solitaire.solver.budget import Budget


class InlineSolver:
    """Runs each job at once. `meanwhile` is something that happens during the next one."""

    meanwhile = None

    def follow(self, revision):
        pass

    async def run(self, job, seconds, *, revision=None):
        interruption, self.meanwhile = self.meanwhile, None
        if interruption:
            interruption()
        return pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(job))(Budget())))


class InProcess(Host):
    def __init__(self, folder):
        self.database = Database(folder)
        self.solver = InlineSolver()
        self.app = App(self.database, self.solver)

    def send(self, name, body):
        body = body if isinstance(body, bytes) else json.dumps(body).encode()
        try:
            answer(self.app, name, body).send(None)
        except StopIteration as finished:
            status, text = finished.value.status, finished.value.body()
        return SimpleNamespace(
            status_code=status, text=text.decode(), json=lambda: json.loads(text)
        )

    def do(self, name, /, **fields):
        """A call at the table's current revision, which must succeed."""
        return self.call(name, revision=self.view()["revision"], **fields)

    def refusal(self, name, /, **fields):
        """The message of a call at the table's current revision, which must change nothing."""
        before = self.view()
        refused = self.post(name, **fields)
        assert (refused.status_code, self.view()) == (422, before)
        return refused.json()["error"]

    def link(self, query):
        return self.do("follow_link", query=query)

    def in_progress(self):
        return self.call("games_in_progress")["games"]

    def figures(self, *names, **query):
        records = self.records(**query)
        return [records[name] for name in names]

    def exported(self):
        return self.call("export_records")["text"].encode()

    def take_in(self, export):
        imported = self.send("import_records", export)
        assert imported.status_code == 200, imported.text
        return imported.json()["message"]

    def sql(self, statement, *values):
        with self.database.writing() as db:
            return [tuple(row) for row in db.execute(statement, values)]
