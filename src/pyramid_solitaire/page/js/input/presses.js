// A double click or tap whose first half opens or closes a dialog counts once. Its second half
// would land on whatever had just appeared: the backdrop, another button, or a card.

const DOUBLE_MS = 450;
const MOUSE_SLACK = 4;
const FINGER_SLACK = 20;

export function topDialog() {
  return [...document.querySelectorAll("dialog")].findLast((dialog) => dialog.open);
}

/** @param {PointerEvent} first @param {PointerEvent} second */
function isDouble(first, second) {
  const slack = second.pointerType === "mouse" ? MOUSE_SLACK : FINGER_SLACK;
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < DOUBLE_MS && distance <= slack;
}

export function ignoreStrayPresses() {
  /** @type {{press: PointerEvent, dialog: Element | undefined, title: unknown} | undefined} */
  let last;
  let switched = false;
  let stray = false;

  /** @param {MouseEvent} event */
  function swallow(event) {
    const byKey = event.type === "click" && event.detail === 0;
    // The system counts a double click that is slower than ours, or began before this was loaded.
    if (byKey || !(stray || (switched && event.detail === 2))) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  /** @param {PointerEvent} press */
  function note(press) {
    const dialog = topDialog();
    // A dialog that has a new title has new buttons too.
    const title = dialog?.getAttribute("aria-label");
    switched = last?.dialog !== dialog || last?.title !== title;
    stray = last !== undefined && switched && isDouble(last.press, press);
    last = { press, dialog, title };
  }

  addEventListener("pointerdown", note, true);
  addEventListener("keydown", () => {
    last = undefined;
  });
  for (const type of /** @type {const} */ (["pointerdown", "mousedown", "pointerup", "click"])) {
    addEventListener(type, swallow, true);
  }
}
