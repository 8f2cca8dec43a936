// The large files that Python starts from, and its snapshot: from the browser's cache, or
// downloaded into it. The service worker finds them there, so nothing is downloaded twice.

import { trLater } from "../words.js";

/** A download that brings nothing for this long has been cut. */
const STALLED_MS = 30_000;

export class DownloadError extends Error {}

/**
 * Free a large buffer at once, whatever refers to it, by posting it to a port that is then closed.
 * `transfer(0)` will not do: Chromium keeps a buffer that has met a Blob until a later collection.
 * @param {ArrayBuffer} buffer
 */
export function release(buffer) {
  const { port1, port2 } = new MessageChannel();
  port1.postMessage(undefined, [buffer]);
  port1.close();
  port2.close();
}

/** The build's cache, if this browser allows one. @param {Site} site */
async function openCache(site) {
  return globalThis.caches?.open(site.cache).catch(() => undefined);
}

/** @param {Uint8Array<ArrayBuffer>} content @param {SiteFile} file */
async function matchesHash(content, file) {
  // A page that is not served securely cannot hash, and has no cache to spoil.
  if (!crypto.subtle) return true;
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  return file.integrity === `sha256-${btoa(String.fromCharCode(...hash))}`;
}

/** @param {URL} url @param {SiteFile} file @param {(bytes: number) => void} arrived */
async function download(url, file, arrived) {
  const stall = new AbortController();
  let timer = setTimeout(() => stall.abort(), STALLED_MS);
  const bytes = new Uint8Array(file.bytes);
  let length = 0;
  try {
    const response = await fetch(url, { signal: stall.signal });
    if (!response.ok || !response.body) {
      throw new DownloadError(
        trLater("A file of the game is missing from this site. Try reloading"),
      );
    }
    const reader = response.body.getReader();
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      clearTimeout(timer);
      timer = setTimeout(() => stall.abort(), STALLED_MS);
      if (length + next.value.length <= bytes.length) bytes.set(next.value, length);
      length += next.value.length;
      arrived(next.value.length);
    }
  } catch (error) {
    throw error instanceof DownloadError
      ? error
      : new DownloadError(trLater("The download was cut short"));
  } finally {
    clearTimeout(timer);
  }
  if (length === file.bytes && (await matchesHash(bytes, file))) {
    const blob = new Blob([bytes], { type: url.pathname.endsWith(".js") ? "text/javascript" : "" });
    release(bytes.buffer);
    return blob;
  }
  // The browser's own cache may hold the bad copy, and would give it to every later try.
  await fetch(url, { cache: "reload" }).catch(() => {});
  throw new DownloadError(trLater("The download arrived damaged"));
}

/**
 * A file from the cache, or downloaded into it.
 * @param {Site} site
 * @param {SiteFile} file
 * @param {(bytes: number, downloaded: boolean) => void} [arrived]
 */
export async function obtain(site, file, arrived = () => {}) {
  const url = new URL(file.url, site.root);
  const cache = await openCache(site);
  const kept = await cache?.match(url);
  if (kept) {
    arrived(file.bytes, false);
    return kept.blob();
  }
  const content = await download(url, file, (bytes) => arrived(bytes, true));
  // With no room to keep it, the game still plays.
  cache?.put(url, new Response(content)).catch(() => {});
  return content;
}

/**
 * Everything that Python starts from. Throws `DownloadError`.
 * @param {Site} site
 * @param {(progress: number) => void} onProgress from 0 to 1, and told only if there is a download
 * @returns {Promise<PythonKit>}
 */
export async function gatherKit(site, onProgress) {
  const cache = await openCache(site);
  const files = Object.entries(site.parts);
  const total = files.reduce((sum, [, file]) => sum + file.bytes, 0);
  let loaded = 0;

  /** @param {number} bytes @param {boolean} downloaded */
  function arrived(bytes, downloaded) {
    loaded += bytes;
    if (downloaded) onProgress(loaded / total);
  }

  const [snapshot, ...named] = await Promise.all([
    cache?.match(snapshotKey(site)).then((kept) => (isOurs(kept) ? kept?.blob() : undefined)),
    ...files.map(
      async ([name, file]) => /** @type {const} */ ([name, await obtain(site, file, arrived)]),
    ),
  ]);
  return { site, snapshot, parts: /** @type {PythonKit["parts"]} */ (Object.fromEntries(named)) };
}

/** @param {Site} site */
const snapshotKey = (site) => new URL("snapshot", site.root);

/** Python notes what the browser can do as it starts, so a snapshot suits one version of it. */
const MAKER = encodeURIComponent(navigator.userAgent);

/** @param {Response | undefined} snapshot */
const isOurs = (snapshot) => snapshot?.headers.get("Made-By") === MAKER;

/** Keep a snapshot for later visits, if there is room. @param {Site} site @param {Blob} snapshot */
export async function keepSnapshot(site, snapshot) {
  const response = new Response(snapshot, { headers: { "Made-By": MAKER } });
  await (await openCache(site))?.put(snapshotKey(site), response).catch(() => {});
}

/** @param {Site} site */
export async function discardSnapshot(site) {
  await (await openCache(site))?.delete(snapshotKey(site));
}
