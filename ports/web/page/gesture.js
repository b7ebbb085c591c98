// A browser opens a picker, a keyboard or the clipboard only for a user who has just acted, and
// WebKit only within the handler of that act.
// A finger counts as acting when it lifts, though the game answers when it lands.

let fingerIsDown = false;
/** @type {(() => void)[]} */
let waiting = [];

addEventListener("touchstart", () => (fingerIsDown = true), true);
for (const type of ["touchend", "touchcancel"]) {
    addEventListener(type, () => {
        const due = waiting;
        [fingerIsDown, waiting] = [false, []];
        due.forEach((act) => act());
    }, true);
}

/** @param {() => void} act */
export function onBehalfOfUser(act) {
    if (fingerIsDown) {
        waiting.push(act);
    } else {
        act();
    }
}

/**
 * Has the game answer each act at once. Call it after SDL has added its own listeners, which must
 * run first.
 * @param {Call} call
 */
export function listenToGestures(call) {
    for (const type of ["keydown", "mousedown", "mouseup", "touchend"]) {
        addEventListener(type, () => call("take_input"));
    }
}
