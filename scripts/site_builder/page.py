"""The site's page: the local game's, with a first screen and a description of the build."""

import base64
import hashlib
import json
import posixpath
import re
from html import escape
from string import Template

from pyramid_solitaire.core.cards import RANKS, rank_label
from pyramid_solitaire.core.rules import Rules
from pyramid_solitaire.notation import rule_text
from site_builder.steps import PACKAGE, BuildError

WEB = PACKAGE / "browser/web"

_DESCRIPTION = (
    "Twelve Pyramid Solitaire games with hints, reviews and daily challenges. Plays offline."
)
_ROWS = 7
_STATIC_IMPORT = re.compile(rb'^(?:import|export)\b(?:[^;"]*\bfrom)? "(\.[^"]+)";', re.MULTILINE)


def integrity(content: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"


def index_page(files: dict[str, bytes], app: str, build: dict[str, object]) -> str:
    """`files` are the site's, with the page's own under the folder `app`."""
    first_look = (WEB / "first-look.js").read_text(encoding="utf-8")
    script, style = integrity(first_look.encode()), integrity(_deal_order().encode())
    policy = (
        f"default-src 'self'; script-src 'self' 'wasm-unsafe-eval' '{script}'; "
        f"style-src 'self' '{style}'; base-uri 'none'"
    )
    engine = f"{app}/js/hosts/site/engine.js"
    early = _modules_from(files, engine)
    late = _modules_from(files, f"{app}/js/main.js", f"{app}/js/hosts/site.js")
    head = [
        f'<meta name="description" content="{_DESCRIPTION}">',
        '<meta name="apple-mobile-web-app-title" content="Pyramid">',
        '<meta name="apple-mobile-web-app-status-bar-style" content="black">',
        f'<link rel="stylesheet" href="{app}/css/site.css">',
        f"<style>{_deal_order()}</style>",
        f'<script type="module" async src="{engine}"></script>',
        *(_preload(path) for path in late if path not in early),
    ]
    first = [
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
        f"<script>{first_look}</script>",
        f'<script type="application/json" id="site-build">{json.dumps(build)}</script>',
        *map(_preload, early),
    ]
    html = (PACKAGE / "page/index.html").read_text(encoding="utf-8")
    for old, new in {
        'data-host="server"': 'data-host="site"',
        '"static/icons/': '"icons/',
        '"static/': f'"{app}/',
        "<title>": "".join(f"{line}\n    " for line in first) + "<title>",
        "</head>": "".join(f"  {line}\n  " for line in head) + "</head>",
        "<body>": f"<body>\n{_welcome()}",
    }.items():
        if old not in html:
            raise BuildError(f"page/index.html no longer has {old}, which the site replaces")
        html = html.replace(old, new)
    return html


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
    }
    return json.dumps(fields, indent=2)


def _preload(module: str) -> str:
    return f'<link rel="modulepreload" href="{module}">'


def _modules_from(files: dict[str, bytes], *roots: str) -> list[str]:
    """The modules that load before these run. Named in the page, they are fetched all at once."""
    found = list(roots)
    for path in found:
        for relative in _STATIC_IMPORT.findall(files[path]):
            module = posixpath.normpath(posixpath.join(posixpath.dirname(path), relative.decode()))
            if module not in found:
                found.append(module)
    return found


def _deal_order() -> str:
    """For each card of the first screen, how much of the download comes before it."""
    slots = [(row, place) for row in range(1, _ROWS + 1) for place in range(1, row + 1)]
    return "".join(
        f".welcome-pyramid>:nth-child({row})>:nth-child({place}){{--due:{index / len(slots):.3f}}}"
        for index, (row, place) in enumerate(slots)
    )


def _welcome() -> str:
    rules = Rules.named("classic")
    pairs = (
        "".join(f"<b>{rank_label(RANKS.index(rank) + 1)}</b>" for rank in pair)
        for pair in rule_text.pairs(rules)
    )
    return Template((WEB / "welcome.html").read_text(encoding="utf-8")).substitute(
        pyramid="".join(f"<div>{'<i></i>' * row}</div>" for row in range(1, _ROWS + 1)),
        rule=escape(rule_text.pairing_rule(rules)),
        pairs="".join(f"<span>{pair}</span>" for pair in pairs),
        values=escape(rule_text.card_values(rules)),
    )
