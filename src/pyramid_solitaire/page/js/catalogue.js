// Chooses the language, and fetches its catalogue while the page's modules are still on their way.
// It runs in the head, in browsers that are too old for the game too, so it keeps to old syntax.

/** @typedef {{tag: string, name: string, url: string}} Language */
/** @typedef {{plurals: string, messages: Record<string, string | string[]>}} Catalogue */

/** After this long without its catalogue, the game starts in English. */
const CATALOGUE_PATIENCE_MS = 8000;

/**
 * A choice that belongs to this browser. A link's stands, and is remembered; "auto" forgets it.
 * @param {string} name
 * @param {(text: string) => string | undefined} understood
 */
function browserChoice(name, understood) {
  const key = `pyramid-solitaire ${location.pathname.replace(/[^/]*$/, "")} ${name}`;
  const given = new URLSearchParams(location.search).get(name) || "";
  const linked = understood(given);
  try {
    if (given === "auto") localStorage.removeItem(key);
    if (linked) localStorage.setItem(key, linked);
    return linked || understood(localStorage.getItem(key) || "");
  } catch (_refused) {
    return linked;
  }
}

/** The language that serves a tag: pt-BR for pt_br, and failing a closer one for pt-PT. @param {string[]} tags @param {string} wanted */
function closestTag(tags, wanted) {
  const exact = wanted.toLowerCase().replace("_", "-");
  const kin = tags.filter((tag) => tag.split("-")[0] === exact.split("-")[0]);
  return kin.find((tag) => tag.toLowerCase() === exact) || kin[0];
}

/** The text and labels that the HTML itself holds. @param {Catalogue} catalogue */
function translateDocument({ messages }) {
  const translated = (/** @type {string | null} */ text) => {
    const found = messages[(text || "").trim().replace(/\s+/g, " ")];
    return typeof found === "string" ? (text || "").replace(/\S([\s\S]*\S)?/, () => found) : text;
  };
  const texts = document.createTreeWalker(document, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) texts.currentNode.nodeValue = translated(texts.currentNode.nodeValue);
  for (const element of document.querySelectorAll("[aria-label]")) {
    element.setAttribute("aria-label", translated(element.getAttribute("aria-label")) || "");
  }
}

/** The page is hidden until it can be read. @param {Language} language @returns {Promise<Catalogue | undefined>} */
async function fetchCatalogue(language) {
  const page = document.documentElement;
  page.setAttribute("data-translating", "");
  const parsed = new Promise((done) => document.addEventListener("readystatechange", done));
  const fetched = fetch(language.url).then((response) => response.json());
  const givenUp = new Promise((done) => setTimeout(done, CATALOGUE_PATIENCE_MS));
  const catalogue = await Promise.race([fetched.catch(() => undefined), givenUp]);
  await parsed;
  if (catalogue) {
    page.lang = language.tag;
    translateDocument(catalogue);
  }
  page.removeAttribute("data-translating");
  return catalogue;
}

function chooseLanguage() {
  const list = /** @type {HTMLElement} */ (document.getElementById("languages"));
  /** @type {Language[]} */
  const languages = JSON.parse(list.textContent || "");
  const tags = ["en"].concat(languages.map((language) => language.tag));
  const chosen = browserChoice("lang", (text) => closestTag(tags, text));
  const tag = chosen || navigator.languages.map((each) => closestTag(tags, each)).find(Boolean);
  const language = languages.find((each) => each.tag === tag);
  return {
    languages,
    chosen,
    englishCourts: Boolean(browserChoice("courts", (text) => (text === "en" ? text : undefined))),
    catalogue: language && fetchCatalogue(language),
  };
}

/** For base/language.js. */
// biome-ignore lint/correctness/noUnusedVariables: a global, which the modules read
var languageChoice = chooseLanguage();
