// What enters and leaves the page: downloads, picked and dropped files, and the clipboard.
import { picker } from "./elements.js";
import { onBehalfOfUser } from "./gesture.js";

/** One more than the program accepts, so that it refuses a larger file in its own words. */
const MOST_FILE_BYTES = (128 << 20) + 1;
const DOWNLOAD_MILLISECONDS = 60000;

/** @type {Page["download"]} */
export function download(name, bytes) {
    const link = document.createElement("a");
    link.download = name;
    link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MILLISECONDS);
}

export function pickFile() {
    onBehalfOfUser(() => picker.click());
}

/**
 * A page that is served without HTTPS has no navigator.clipboard.
 * @param {string} text
 */
function copyByCommand(text) {
    /** @param {ClipboardEvent} event */
    const supply = (event) => {
        event.clipboardData?.setData("text/plain", text);
        event.preventDefault();
    };
    document.addEventListener("copy", supply);
    const copied = document.execCommand("copy");
    document.removeEventListener("copy", supply);
    return copied ? Promise.resolve() : Promise.reject(new Error("the copy was refused"));
}

/**
 * @param {string} text
 * @param {() => void} onRefusal
 */
export function copy(text, onRefusal) {
    onBehalfOfUser(() =>
        (navigator.clipboard?.writeText(text) ?? copyByCommand(text)).catch(onRefusal));
}

/**
 * @param {Files} files
 * @param {Call} call
 */
export function listenToTransfers(files, call) {
    /**
     * The copy is removed once read, so that the editor saves the scene among the user's levels.
     * @param {File | undefined} file
     */
    const open = async (file) => {
        if (file) {
            const path = `./${file.name}`;
            try {
                const bytes = await file.slice(0, MOST_FILE_BYTES).arrayBuffer();
                files.writeFile(path, new Uint8Array(bytes));
            } catch {
                call("open_file", path); // which says that there is no such file, as for a folder
                return;
            }
            call("open_file", path);
            files.unlink(path);
        }
    };
    files.chdir("/tmp");
    picker.addEventListener("change", () => {
        open(picker.files?.[0]);
        picker.value = ""; // or picking the same file again would be no change
    });
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
        event.preventDefault();
        open(event.dataTransfer?.files[0]);
    });
    document.addEventListener("paste", (event) => {
        event.preventDefault();
        call("paste", event.clipboardData?.getData("text/plain") ?? "");
    });
}
