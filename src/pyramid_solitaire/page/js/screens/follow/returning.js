// A phone may end the page while the player is in the other app. It comes back where it was.

const KEY = `${location.pathname} following`;

/** Read before Back is set up, which drops the history's entries for sheets. An installed app keeps none. */
const isReturning = Boolean(history.state) || matchMedia("(display-mode: standalone)").matches;

/** @param {boolean} isFollowing */
export function noteFollowing(isFollowing) {
  try {
    if (isFollowing) localStorage.setItem(KEY, "yes");
    else localStorage.removeItem(KEY);
  } catch {
    // With storage full or refused, the menu still leads back to the game.
  }
}

export function wasFollowing() {
  try {
    return isReturning && localStorage.getItem(KEY) !== null;
  } catch {
    return false;
  }
}
