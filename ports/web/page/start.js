// Loads the program, connects it to the page, and runs its frames.
import * as elements from "./elements.js";
import createProgram from "./game.js";
import { listenToGestures } from "./gesture.js";
import { address, bookmark, followHistory } from "./history.js";
import { listenToKeys, placeField } from "./keyboard.js";
import { FOLDER, contents, listenToStorage, move, remove, store, written } from "./storage.js";
import { copy, download, listenToTransfers, pickFile } from "./transfers.js";

const FONTS = ["ShoveSans.ttf", "ShoveSansBold.ttf"];

/** @param {unknown} cause */
function fail(cause) {
    elements.cause.textContent = String(cause);
    elements.progress.hidden = true;
    elements.cover.hidden = elements.failure.hidden = false;
}

/** @param {string} name */
async function load(name) {
    const response = await fetch(name);
    if (!response.ok || !response.body) {
        throw new Error(`${name}: HTTP ${response.status}`);
    }
    const reader = response.body.getReader();
    const parts = [];
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
        parts.push(part.value);
        elements.progress.value += part.value.length;
    }
    return new Uint8Array(await new Blob(parts).arrayBuffer());
}

/** @type {Page["putRows"]} */
function putRows(picture, first, end) {
    const canvas = elements.canvas;
    // Setting a size clears the canvas, and SDL sets one of its own whenever the window's changes.
    if (canvas.width !== picture.width || canvas.height !== picture.height || isCleared) {
        [canvas.width, canvas.height] = [picture.width, picture.height];
        [first, end, isCleared] = [0, picture.height, false];
    }
    if (first < end) {
        canvas.getContext("2d", { alpha: false })
            ?.putImageData(picture, 0, 0, 0, first, picture.width, end - first);
    }
}

let isCleared = true;
addEventListener("resize", () => (isCleared = true));
elements.canvas.addEventListener("contextrestored", () => (isCleared = true));

/**
 * Strings go by the heap, since the stack is too small for what can be pasted.
 * @param {Program} program
 * @returns {Call}
 */
function callerOf(program) {
    return (name, ...values) => {
        const numbers = values.map((value) =>
            typeof value === "string" ? program.allocateUTF8(value) : Number(value));
        const result = program[`_web_${name}`](...numbers);
        numbers.forEach((number, i) => typeof values[i] === "string" && program._free(number));
        return Boolean(result);
    };
}

/** @param {Call} call */
function runFrames(call) {
    try {
        if (call("frame", document.hidden)) {
            requestAnimationFrame(() => runFrames(call));
        }
    } catch (error) {
        fail(error);
    }
}

async function start() {
    const [wasmBinary, ...fonts] = await Promise.all(["game.wasm", ...FONTS].map(load));
    /** @type {Page} */
    const page = {
        download, pickFile, placeField, bookmark, putRows, fail, written, store, move, remove,
        fetch: (path, into) => {
            const text = contents(path);
            if (text !== null) {
                program.FS.writeFile(into, text);
            }
            return text !== null;
        },
        copy: (text) => copy(text, () => call("note_refused_copy")),
        announce: (message) => (elements.message.textContent = message),
    };
    const canvas = elements.canvas;
    const program = await createProgram({ wasmBinary, canvas, page, onAbort: fail });
    const call = callerOf(program);
    FONTS.forEach((name, i) => program.FS.writeFile(`/${name}`, fonts[i]));
    if (call("start", address, FOLDER, matchMedia("(pointer: coarse)").matches)) {
        listenToKeys(call, program._SDL_ResetKeyboard);
        listenToGestures(call);
        listenToTransfers(program.FS, call);
        listenToStorage(call);
        followHistory(call);
        elements.cover.toggleAttribute("hidden", true);
        runFrames(call);
    }
}

start().catch(fail);
