// The player's settings, and how they reach the style sheets.

import { byId } from "../base/dom.js";
import { call, patience } from "./api.js";
import { state, subscribe, update } from "./store.js";

const MOVE_MS = { slow: 440, normal: 240, fast: 130, off: 0 };
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** How long a card takes to move; 0 if nothing should. */
export function moveMs() {
  return reducedMotion.matches ? 0 : MOVE_MS[state.settings.speed];
}

/**
 * Change settings. They show once they are stored, and not before. Throws if they are not.
 * @param {Partial<Settings>} changes
 */
export async function changeSettings(changes) {
  const settings = await call("change_settings", changes, { signal: patience() });
  update({ settings, view: { ...state.view, settings } });
}

function applySettings() {
  const { settings } = state;
  const root = document.documentElement;
  root.dataset.theme = settings.theme;
  root.dataset.back = settings.back;
  byId("scene").dataset.scene = settings.scene;
  root.dataset.fourColour = String(settings.four_colour);
  root.style.setProperty("--time", `${moveMs()}ms`);
  const bar = getComputedStyle(root).getPropertyValue("--bar");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", bar);
}

subscribe(["settings"], applySettings);
reducedMotion.addEventListener("change", () => state.settings && applySettings());
