// Taking Python's answer into a journal that moves, and other tabs, may have changed meanwhile.

import assert from "node:assert/strict";
import { test } from "node:test";
import { settled } from "../../../src/pyramid_solitaire/page/js/hosts/site/stand-in/journal.js";

const at = (revision, from) => ({ view: { revision }, from });

/** A journal whose entries build on these revisions. */
const journal = (first, revisions, revision) => ({
  id: "one",
  first,
  entries: revisions.map((each) => ({ call: "move", revision: each })),
  saved: "before",
  standing: at(revision, "page"),
});

const settle = (kept, sent, replayed, revision) =>
  settled(kept, sent, { replayed, saved: "after", standing: at(revision, "python") }, "shape");

test("once every entry is replayed, the table is Python's", () => {
  const sent = journal(4, [10, 11], 12);
  const { first, entries, saved, standing } = settle(sent, sent, 6, 12);
  assert.deepEqual([first, entries, saved, standing.from], [6, [], "after", "python"]);
});

test("a move made meanwhile stays, on the table that the page showed", () => {
  const { first, entries, standing } = settle(
    journal(4, [10, 11], 12),
    journal(4, [10], 11),
    5,
    11,
  );
  assert.deepEqual([first, entries.length, standing], [5, 1, at(12, "page")]);
});

test("such a move is never put on a game that it was not made in", () => {
  assert.equal(settle(journal(4, [10], 11), journal(4, [], 10), 4, 11), undefined);
});

test("an answer that another tab has overtaken changes nothing", () => {
  assert.equal(settle(journal(6, [], 12), journal(4, [10], 11), 5, 11), undefined);
  assert.equal(settle(journal(4, [], 15), journal(4, [], 10), 4, 11), undefined);
});

test("records that have gone back to an earlier revision are followed", () => {
  const sent = journal(4, [], 10);
  assert.equal(settle(sent, sent, 4, 3).standing.from, "python");
});
