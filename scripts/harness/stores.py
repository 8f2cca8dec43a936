"""The browser's storage in format 1, read and written without the site's own code."""

import base64
from typing import Any

from playwright.sync_api import Page

PAGE_BYTES = 4096

_OPEN = """const done = (request) => new Promise((resolve, reject) => {
        request.onsuccess = request.oncomplete = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
    const name = `pyramid-solitaire ${new URL(".", location.href).pathname}`;"""

_WRITE = f"""async ([head, pages, version]) => {{ {_OPEN}
    await done(indexedDB.deleteDatabase(name));
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => {{
        const db = opening.result;
        db.createObjectStore("head").put(head, "records");
        db.createObjectStore("damaged");
        const store = db.createObjectStore("pages", {{ keyPath: "number" }});
        store.createIndex("stamp", "stamp");
        for (const page of pages) {{
            store.put({{ ...page, bytes: Uint8Array.fromBase64(page.bytes) }});
        }}
    }};
    (await done(opening)).close();
}}"""

_READ = f"""async () => {{ {_OPEN}
    const db = await done(indexedDB.open(name));
    const transaction = db.transaction(["head", "pages", "damaged"]);
    const [[head], pages, damaged] = await Promise.all(
        ["head", "pages", "damaged"].map((store) => done(transaction.objectStore(store).getAll())));
    db.close();
    return {{
        head,
        pages: pages.map((page) => ({{ ...page, bytes: page.bytes.toBase64() }})),
        damaged: damaged.map((file) => file.toBase64()),
    }};
}}"""


def write_store(page: Page, store: Any, version: int = 1) -> None:
    """Replace what the site has stored. The page must be one in the site's folder."""
    page.evaluate(_WRITE, [store["head"], store["pages"], version])


def read_store(page: Page) -> Any:
    return page.evaluate(_READ)


def store_of(file: bytes) -> Any:
    """What the browser would hold of a SQLite file."""
    pieces = (file[start : start + PAGE_BYTES] for start in range(0, len(file), PAGE_BYTES))
    pages = [
        {"number": number, "stamp": 1, "bytes": base64.b64encode(piece).decode()}
        for number, piece in enumerate(pieces)
    ]
    return {"head": {"id": 1, "stamp": 1, "size": len(file)}, "pages": pages}


def file_of(store: Any) -> bytes:
    file = b"".join(base64.b64decode(page["bytes"]) for page in store["pages"])
    return file[: store["head"]["size"]]
