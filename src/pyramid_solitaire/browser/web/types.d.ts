// What the page, the workers and the builder agree on.

/** A file that the engine starts from. Its address changes whenever its content does. */
interface SiteFile {
  url: string;
  bytes: number;
  integrity: string;
}

type PartName = "loader" | "glue" | "runtime" | "library" | "msgspec" | "kernels";

/** Written into the page by the builder. Addresses are relative to the site's folder. */
interface SiteBuild {
  id: string;
  /** Changes when the shape of a view does. */
  viewShape: string;
  worker: string;
  /** The folder that has each game's `GameSupplement`. */
  supplements: string;
  parts: Record<PartName, SiteFile>;
  /** The picture reader, which is downloaded when it is first used. */
  pictures: SiteFile;
  /** The head of Pyodide's lock file, without which it does not start. */
  runtimeInfo: object;
}

/** A build, at the place where it is hosted. */
interface Site extends SiteBuild {
  root: string;
  /** The name of the database, and the start of every other name that this copy stores under. */
  name: string;
  /** The name of this build's cache, and of the lock that keeps it while a tab uses it. */
  cache: string;
  /** Whether a service worker was serving the page when it opened. */
  kept: boolean;
}

/** All that Python starts from, in a form that can be posted to a worker. */
interface PythonKit {
  site: Site;
  parts: Record<PartName, Blob>;
  /** Added by the first worker to compile it. */
  runtime?: WebAssembly.Module;
  snapshot?: Blob;
}

type ToEngine =
  | { kind: "start"; site: Site }
  | { kind: "call"; id: number; name: string; body: string | Blob }
  | { kind: "visibility"; hidden: boolean }
  | { kind: "drop"; id: number };

type FromEngine =
  | { kind: "progress"; progress: number }
  | { kind: "answer"; id: number; status: number; text: string; wrote: boolean; lost?: boolean }
  | { kind: "blocked"; blocked: boolean }
  | { kind: "failed"; cause: string };

/** A job for the solver, pickled. It is dropped if the table leaves `revision`. */
interface Search {
  job: Uint8Array;
  seconds: number;
  revision?: number;
  /** A zip of modules that the job needs, beyond the library. */
  extras?: Blob;
}

type Step = Search | { status: number; text: string };

/** A Python object, which is kept until it is destroyed. */
interface PyProxy<Plain = unknown> {
  toJs(options: object): Plain;
  destroy(): void;
}

/** The modules of browser/ that JavaScript calls. */
interface PythonModules {
  "pyramid_solitaire.browser.engine": {
    Engine(path: string, lasting: boolean, follow: (revision: number) => void): PythonEngine;
  };
  "pyramid_solitaire.browser.extras": { install(archive: ArrayBuffer): void };
  "pyramid_solitaire.browser.searches": {
    start(kernels: string): void;
    work(job: Uint8Array, seconds: number): PyProxy<Uint8Array>;
  };
}

interface PythonEngine {
  begin(call: number, name: string, body: ArrayBuffer | Uint8Array): PyProxy<Step>;
  resume(call: number, outcome?: Uint8Array): PyProxy<Step>;
  drop(call: number): void;
  forget(): void;
}

type Transfer = [stream: object, bytes: Uint8Array, offset: number, length: number, at: number];

/** What this site uses of Emscripten's files in memory. */
interface MemoryFiles {
  open(
    path: string,
    flags: string,
  ): { node: { usedBytes: number; stream_ops: { write(...transfer: Transfer): number } } };
  read(...transfer: Transfer): number;
  write(...transfer: Transfer): number;
  truncate(path: string, size: number): void;
  readFile(path: string): Uint8Array;
  writeFile(path: string, bytes: Uint8Array): void;
  unlink(path: string): void;
  analyzePath(path: string): { exists: boolean };
}

/** What this site uses of Pyodide. */
interface Pyodide {
  FS: MemoryFiles;
  pyimport<Name extends keyof PythonModules>(name: Name): PythonModules[Name] & PyProxy;
  makeMemorySnapshot(): Uint8Array<ArrayBuffer>;
  _module: { HEAP8: Int8Array<ArrayBuffer> };
}

// TypeScript cannot check a service worker and a page together, so these stand in for its types.

interface ExtendableEvent extends Event {
  waitUntil(work: Promise<unknown>): void;
}

interface InstallEvent extends ExtendableEvent {
  addRoutes?(routes: object[]): Promise<void>;
}

interface FetchEvent extends ExtendableEvent {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

interface ServiceWorkerScope {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: "install", listener: (event: InstallEvent) => void): void;
  addEventListener(type: "activate", listener: (event: ExtendableEvent) => void): void;
  addEventListener(type: "fetch", listener: (event: FetchEvent) => void): void;
  addEventListener(
    type: "message",
    listener: (event: ExtendableEvent & MessageEvent) => void,
  ): void;
}

/** The service worker's word on the build that it keeps: whether every file of it is cached. */
interface KeptBuild {
  id: string;
  whole: boolean;
}

/** Written above the service worker by the builder. `files` gives each address its integrity. */
declare const BUILD: {
  id: string;
  page: string;
  files: Record<string, string>;
  /** Each catalogue, which is kept only if its language is used. */
  languages: Record<string, [path: string, integrity: string]>;
  pictures: SiteFile;
};
