// A browser opens a picker, a keyboard or the clipboard only for a user who has just acted.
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
