// The engine's worker: it starts Python, and answers the page's calls with the app.

import { DownloadError, discardSnapshot, gatherKit, keepSnapshot, obtain } from "./python/kit.js";
import { takeSnapshot } from "./python/snapshot.js";
import { importPyodide, startPython, taken } from "./python/start.js";
import { MemoryFile } from "./records/memory-file.js";
import { NotStored, Records } from "./records/records.js";
import { Searches } from "./searches.js";
import { trLater } from "./words.js";

const ENGINE = "pyramid_solitaire.browser.engine";
const RECORDS_FILE = "/tmp/records.sqlite3";

/** @param {FromEngine} message */
const tell = (message) => postMessage(message);

/** With its message as Python would send one. @param {number} status @param {string} message */
function refusal(status, message, values = {}) {
  return { status, text: JSON.stringify({ error: { _: ["tr", message, values] } }) };
}

/** Python with the app imported. A kit without a snapshot is given one. @param {PythonKit} kit */
async function loadApp(kit) {
  try {
    const python = await startPython(kit);
    python.pyimport(ENGINE).destroy();
    if (!kit.snapshot) {
      kit.snapshot = takeSnapshot(python);
      keepSnapshot(kit.site, kit.snapshot);
    }
    return python;
  } catch (error) {
    // The page will try again, and then does without it.
    if (kit.snapshot) await discardSnapshot(kit.site);
    throw error;
  }
}

/** @param {Site} site */
async function start(site) {
  const records = new Records(site.name, (blocked) => tell({ kind: "blocked", blocked }));
  const refused = records.isRefused();
  // A site that is kept offline has these at hand. Any other downloads them once, with the kit.
  if (site.kept) importPyodide(site).catch(() => {});
  const kit = await gatherKit(site, (progress) => tell({ kind: "progress", progress }));
  const python = await loadApp(kit);
  const searches = new Searches(kit);
  const file = new MemoryFile(python.FS, RECORDS_FILE, () => engine.forget());
  const follow = searches.follow.bind(searches);
  const engine = python.pyimport(ENGINE).Engine(RECORDS_FILE, !(await refused), follow);

  /** @param {() => PyProxy<Step>} advance @param {() => PyProxy<Step>} begin the call afresh */
  const step = (advance, begin) =>
    records.run(
      file,
      () => taken(advance()),
      () => taken(begin()),
    );

  return { engine, records, searches, step, site };
}

/** @type {ReturnType<typeof start>} */
let started;
/** The calls that the page is waiting on. @type {Set<number>} */
const wanted = new Set();
/** The solver loads once this has been answered. @type {number | undefined} */
let firstCall;

/** The picture reader, once it has been asked for. @type {Promise<Blob> | undefined} */
let pictures;

/** A download that fails is tried again for the next picture. @param {Site} site */
function fetchPictureReader(site) {
  pictures ??= obtain(site, site.pictures);
  pictures.catch(() => (pictures = undefined));
  return pictures;
}

/** @param {number} id @param {string} name @param {string | Blob} body */
async function answer(id, name, body) {
  const { engine, searches, step, site } = await started;
  const bytes = body instanceof Blob ? await body.arrayBuffer() : new TextEncoder().encode(body);
  let changed = false;
  try {
    if (name === "picture_limits") fetchPictureReader(site);
    const extras = name === "read_picture" ? await fetchPictureReader(site) : undefined;
    const begin = () => engine.begin(id, name, bytes);
    let advance = begin;
    while (wanted.has(id)) {
      const { result, wrote } = await step(advance, begin);
      changed ||= wrote;
      if ("status" in result) return { ...result, wrote: changed };
      const outcome = wanted.has(id) ? await searches.run(id, { ...result, extras }) : undefined;
      advance = () => engine.resume(id, outcome);
    }
    return { ...refusal(499, "The call was given up"), wrote: changed };
  } catch (error) {
    if (error instanceof NotStored) {
      return { ...refusal(507, error.message, error.values), wrote: changed, lost: error.lost };
    }
    if (error instanceof DownloadError) return { ...refusal(429, error.message), wrote: changed };
    if (!(error instanceof Error) || error.name !== "PythonError") throw error;
    console.error(error.message);
    return { ...refusal(500, trLater("Something went wrong inside the game")), wrote: changed };
  } finally {
    wanted.delete(id);
    engine.drop(id);
    if (id === firstCall) searches.warmUp();
  }
}

/** @param {ToEngine} message */
async function hear(message) {
  if (message.kind === "start") {
    started = start(message.site);
    await started;
  } else if (message.kind === "call") {
    const { id, name, body } = message;
    firstCall ??= id;
    wanted.add(id);
    tell({ kind: "answer", id, ...(await answer(id, name, body)) });
  } else if (message.kind === "visibility") {
    (await started).records.setHidden(message.hidden);
  } else {
    wanted.delete(message.id);
    (await started).searches.drop(message.id);
  }
}

self.onmessage = ({ data }) =>
  hear(data).catch((error) => {
    const known = error instanceof DownloadError;
    if (!known) console.error(error);
    tell({ kind: "failed", cause: known ? error.message : trLater("The game's engine stopped") });
  });
