"""The site's page: the local game's, with its bundles, and all that the first deal needs."""

import base64
import hashlib
import json

from pyramid_solitaire.locales import with_languages
from site_builder.page.bundle import FIRST_SHEET, PAGE, SHEET_LINK
from site_builder.steps import PACKAGE, BuildError

WEB = PACKAGE / "browser/web"
LOCALES = "locales/"

_DESCRIPTION = (
    "Seventeen Pyramid Solitaire games with hints, reviews and daily challenges. Plays offline."
)


def integrity(content: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"


def index_page(app: str, scripts: list[str], build: dict[str, object], openings: bytes) -> str:
    """`scripts` are those that the table needs, within the folder `app`."""
    prelude = (WEB / "prelude.js").read_text(encoding="utf-8")
    language = (PAGE / "js/catalogue.js").read_text(encoding="utf-8")
    inline = " ".join(f"'{integrity(script.encode())}'" for script in (prelude, language))
    allowed = f"'self' 'wasm-unsafe-eval' {inline}"
    policy = f"default-src 'self'; script-src {allowed}; base-uri 'none'"
    first = [
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
        f"<script>{prelude}</script>",
        *(f'<link rel="modulepreload" href="{app}/{script}">' for script in scripts),
    ]
    head = [
        # Last, since a style sheet holds up the scripts that follow it.
        f'<link rel="stylesheet" href="{app}/{FIRST_SHEET}">',
        f'<meta name="description" content="{_DESCRIPTION}">',
        '<meta name="apple-mobile-web-app-title" content="Pyramid">',
        '<meta name="apple-mobile-web-app-status-bar-style" content="black">',
    ]
    last = [
        (WEB / "overlays.html").read_text(encoding="utf-8"),
        _data_block("site-build", json.dumps(build)),
        _data_block("site-openings", openings.decode()),
    ]
    html = SHEET_LINK.sub("", (PAGE / "index.html").read_text(encoding="utf-8"))
    for old, new in {
        'data-host="server"': 'data-host="site"',
        '<script src="static/js/catalogue.js">': f"<script>{language}",
        '"static/icons/': '"icons/',
        '"static/': f'"{app}/',
        "<title>": "".join(f"{line}\n    " for line in first) + "<title>",
        "</head>": "".join(f"  {line}\n  " for line in head) + "</head>",
        "</body>": "\n".join([*last, "</body>"]),
    }.items():
        if old not in html:
            raise BuildError(f"page/index.html no longer has {old}, which the site replaces")
        html = html.replace(old, new)
    return with_languages(html, f"{app}/{LOCALES}")


def manifest() -> str:
    icons = [
        {"src": f"icons/icon-{n}.png", "sizes": f"{n}x{n}", "type": "image/png", "purpose": purpose}
        for n in (192, 512)
        for purpose in ("any", "maskable")
    ]
    fields = {
        "name": "Pyramid Solitaire",
        "short_name": "Pyramid",
        "description": _DESCRIPTION,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "categories": ["games"],
        "background_color": "#0a1727",
        "theme_color": "#0a1727",
        "icons": icons,
        # The service worker answers this.
        "share_target": {
            "action": "./screenshot",
            "method": "POST",
            "enctype": "multipart/form-data",
            "params": {"files": [{"name": "picture", "accept": ["image/*"]}]},
        },
    }
    return json.dumps(fields, indent=2)


def _data_block(name: str, text: str) -> str:
    escaped = text.replace("<", "\\u003c")
    return f'<script type="application/json" id="{name}">{escaped}</script>'
