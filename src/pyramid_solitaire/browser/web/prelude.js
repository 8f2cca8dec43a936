// Set into the head of the site's page, to run before anything is painted. It must parse in
// browsers that are too old for the game, so it keeps to old syntax.

/**
 * After WebAssembly itself, each test marks the oldest version of one browser that will do:
 * Safari 16.4 for Pyodide, and Firefox 121 and Chrome 120 for the style sheets.
 */
function isRecentEnough() {
  try {
    return (
      "Tag" in WebAssembly &&
      "CompressionStream" in window &&
      CSS.supports("selector(:has(a))") &&
      CSS.supports("mask-image", "none")
    );
  } catch (_missing) {
    return false;
  }
}

/** A returning player's theme, or nothing. hosts/site.js keeps it. */
function rememberedTheme() {
  try {
    const folder = location.pathname.replace(/[^/]*$/, "");
    return localStorage.getItem("pyramid-solitaire ".concat(folder, " theme"));
  } catch (_refused) {
    return null;
  }
}

/** @param {Event} event */
function noteFailedScript(event) {
  if (event.target instanceof HTMLScriptElement) {
    document.documentElement.setAttribute("data-fault", "cut");
  }
}

function beforePaint() {
  const page = document.documentElement;
  const theme = rememberedTheme();
  if (theme) page.setAttribute("data-theme", theme);
  if (isRecentEnough()) addEventListener("error", noteFailedScript, true);
  else page.setAttribute("data-fault", "too-old");
}

beforePaint();
