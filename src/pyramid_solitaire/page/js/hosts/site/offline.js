// The service worker, which keeps the site for offline play and fetches its updates.

import { tr } from "../../base/language.js";
import { serviceWorkers, site } from "./place.js";

const READY = tr("Ready for offline play. The Menu tells how to install the game.");
const UPDATED = tr("A new version is ready. It starts the next time you open the game.");
const RETRY_MS = 30_000;

/** Whether the service worker, when last asked, had every file. */
let ready = false;
/** Whether the player has had reason to think that it has not. */
let doubted = !site.kept;
let watching = false;

// While this tab lives, no service worker deletes the files of its build.
navigator.locks
  ?.request(site.cache, { mode: "shared" }, () => new Promise(() => {}))
  .catch(() => {});

/** @returns {"ready" | "coming" | "impossible"} */
export function offlinePlay() {
  if (!serviceWorkers) return "impossible";
  return ready ? "ready" : "coming";
}

/** Ask the service worker what it keeps, which has it fetch whatever it has lost. */
function askWorker(/** @type {(kept: KeptBuild) => void} */ hear) {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => hear(data);
  const question = { language: document.documentElement.lang };
  serviceWorkers?.ready.then(({ active }) => active?.postMessage(question, [port2]));
}

/** The service worker holds it in memory, and gives it once. @returns {Promise<Blob | undefined>} */
export function takeSharedPicture() {
  const { port1, port2 } = new MessageChannel();
  serviceWorkers?.controller?.postMessage("picture?", [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

/** Install the latest build, if it is not installed. A failure is tried again later. */
async function update() {
  try {
    const registration = await serviceWorkers?.register(new URL("service-worker.js", site.root));
    if (registration?.active) await registration.update();
  } catch {
    // Offline, most likely.
  }
}

/** @param {(text: string) => void} notify */
export function keepOffline(notify) {
  if (watching || !serviceWorkers) return;
  watching = true;

  /** @param {KeptBuild} kept */
  const hear = ({ whole }) => {
    if (whole && doubted) notify(READY);
    [ready, doubted] = [whole, !whole];
  };
  const refresh = () => {
    askWorker(hear);
    update();
  };
  serviceWorkers.addEventListener("controllerchange", () =>
    askWorker((kept) => {
      hear(kept);
      if (kept.whole && kept.id !== site.id) notify(UPDATED);
    }),
  );
  setInterval(() => ready || document.hidden || refresh(), RETRY_MS);
  addEventListener("online", refresh);
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  refresh();
}
