// Shares the keys out. SDL takes every key that reaches it, and stops the browser from acting on
// it, so the browser's own keys and those that type into a field are stopped on their way to SDL.
import { canvas, field } from "./elements.js";
import { onBehalfOfUser } from "./gesture.js";

/** The letters that the game uses with Ctrl. V is left to the browser, which then pastes. */
const CHORDS = /^[acdsxyz]$/i;
const MODIFIERS = /^(Control|Shift|Alt|AltGraph|Meta)$/;

/** @param {KeyboardEvent} event */
function isChord(event) {
    return (event.ctrlKey || event.metaKey) && !event.altKey; // Windows gives AltGr as Ctrl and Alt
}

/** @param {KeyboardEvent} event */
function isForBrowser(event) {
    if (isChord(event)) {
        return !CHORDS.test(/^[a-z]$/i.test(event.key) ? event.key : event.code.replace("Key", ""));
    }
    // With Alt, some layouts type signs such as [.
    return event.altKey ? !/^\W$/.test(event.key) : /^(F[4-9]|F1[01]|Browser.*)$/.test(event.key);
}

/** @param {KeyboardEvent} event */
function isForField(event) {
    const isForInputMethod = event.isComposing || event.keyCode === 229 || event.key === "Dead";
    return !field.hidden && (isForInputMethod || ([...event.key].length === 1 && !isChord(event)));
}

let fieldPlace = "";

/**
 * An input method needs a real field to type into, and shows its choices beside it.
 * @type {Page["placeField"]}
 */
export function placeField(x, y, width, height) {
    const place = width > 0 ? `${x} ${y}` : "";
    if (place === fieldPlace) {
        return;
    }
    fieldPlace = "";
    field.blur(); // which ends any composition; the game has dealt with its text
    field.value = "";
    fieldPlace = place;
    field.hidden = !place;
    if (place) {
        const [left, top, across, down] = [x, y, width, height].map((part) => `${100 * part}%`);
        Object.assign(field.style, { left, top, width: across, height: down });
        onBehalfOfUser(() => field.focus({ preventScroll: true }));
    }
}

/**
 * @param {Call} call
 * @param {() => void} releaseKeys
 */
export function listenToKeys(call, releaseKeys) {
    addEventListener("keydown", (event) => {
        if (!MODIFIERS.test(event.key) && (isForBrowser(event) || isForField(event))) {
            event.stopImmediatePropagation();
        }
    }, true);
    addEventListener("keypress", (event) => event.stopImmediatePropagation(), true);
    // macOS reports no release of a key that was pressed with Command.
    addEventListener("keyup", (event) => event.key === "Meta" && releaseKeys());

    const commit = () => {
        if (fieldPlace) {
            call("type", "", true);
            call("type", field.value, false);
        }
        field.value = "";
    };
    field.addEventListener("compositionend", commit);
    field.addEventListener("input", (event) => {
        if (event instanceof InputEvent && event.isComposing) {
            call("type", field.value, true);
        } else {
            commit();
        }
    });

    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    // SDL stops a click from moving the focus, which a page within another page needs it to do.
    canvas.addEventListener("pointerdown", () => (field.hidden ? window : field).focus());
}
