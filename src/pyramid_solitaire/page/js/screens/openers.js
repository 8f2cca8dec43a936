// The screen that each command opens.

import { topDialog } from "../input/presses.js";
import { openChooser } from "./chooser.js";
import { openDaily } from "./daily/daily.js";
import { openEntry } from "./entry/entry.js";
import { openHelp } from "./help.js";
import { openMenu } from "./menu.js";
import { openPeek } from "./peek.js";
import { openRecords } from "./records/records.js";
import { openSettings } from "./settings.js";
import { openShare } from "./share.js";

const SCREENS = {
  peek: openPeek,
  menu: openMenu,
  choose: openChooser,
  daily: openDaily,
  enter: openEntry,
  share: openShare,
  records: openRecords,
  settings: openSettings,
  help: openHelp,
};

/**
 * Commands given while the screens were being fetched arrive together. Only the first opens one.
 * @type {import("../app/actions.js").Actions}
 */
export const OPENERS = Object.fromEntries(
  Object.entries(SCREENS).map(([name, open]) => [name, () => topDialog() ?? open()]),
);
