// The journal: every change that the stand-in has shown and Python may not have stored.
// browser/journal.py replays it, and docs/contributing/site.md gives the format.

/**
 * `standing` is the table after every entry. It is of use only to a build with the same `shape`;
 * the rest, any later build can replay.
 * @typedef {Journal & {standing?: Standing, shape?: string}} Kept
 */

/** @param {number} bytes */
export function randomName(bytes) {
  const values = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(values, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @returns {Kept} */
export function emptyJournal() {
  return { id: randomName(8), first: 0, entries: [], saved: null };
}

/**
 * Take in Python's answer to `sent`, and drop the entries that it has replayed. The journal may
 * have grown since, or been settled by another tab. Gives nothing if the answer is of no use.
 * @param {Kept} kept @param {Kept} sent @param {CaughtUp} answer @param {string} shape
 * @returns {Kept | undefined}
 */
export function settled(kept, sent, { replayed, saved, standing }, shape) {
  const first = kept.id === sent.id ? replayed : kept.first;
  const entries = kept.entries.slice(first - kept.first);
  const { revision } = standing.view;
  if (first < kept.first) return undefined;
  if (entries.length) {
    // Unless Python's table is the one that they build on, they still need the game that they did.
    return entries[0].revision === revision ? { ...kept, first, entries, saved } : undefined;
  }
  const [before, now] = [sent, kept].map((each) => each.standing?.view.revision ?? 0);
  const isOvertaken = now !== before && now > revision && first === kept.first;
  return isOvertaken ? undefined : { ...kept, first, entries, saved, standing, shape };
}
