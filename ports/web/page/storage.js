// Mirrors the program's folder in localStorage, which can be written even while a page closes.
// An item's key is the path of its file.

export const FOLDER = "/shove/";

const MIRROR_MILLISECONDS = 250;

/**
 * Tells whether a file has changed, without reading it.
 * @param {Files} files
 * @param {string} path
 */
function stampOf(files, path) {
    const { ino, size, mtime } = files.stat(path);
    return `${ino} ${size} ${mtime.getTime()}`;
}

/**
 * @param {Files} files
 * @param {string} folder
 * @returns {string[]}
 */
function pathsUnder(files, folder) {
    return files.readdir(folder)
        .filter((name) => name !== "." && name !== "..")
        .map((name) => folder + name)
        .flatMap((path) =>
            files.isDir(files.stat(path).mode) ? pathsUnder(files, `${path}/`) : path);
}

/** @param {() => void} use */
function succeeds(use) {
    try {
        use();
        return true;
    } catch {
        return false;
    }
}

/**
 * Fills the folder from the storage, and from then on keeps the two alike.
 * @param {Files} files
 * @param {Call} call
 */
export function keepFiles(files, call) {
    /** @type {Map<string, string>} the stamp of each file when it was last mirrored */
    const stamps = new Map();
    /** @type {Set<string>} */
    const refused = new Set();

    /** @type {(path: string, text: string | null) => void} */
    const restore = (path, text) => {
        if (text !== null && path.startsWith(FOLDER)) {
            files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
            files.writeFile(path, text);
            stamps.set(path, stampOf(files, path));
        } else if (stamps.delete(path)) {
            succeeds(() => files.unlink(path));
        }
    };

    /** @param {string} path */
    const store = (path) => {
        const text = files.readFile(path, { encoding: "utf8" });
        if (succeeds(() => localStorage.setItem(path, text))) {
            refused.delete(path);
        } else {
            if (refused.size === 0) {
                call("note_refused_storage");
            }
            refused.add(path);
        }
        stamps.set(path, stampOf(files, path));
    };

    /**
     * Frees the items' room, and tries the refused files again. If those are still refused, the
     * items go back, since a backup must stay until the save that replaces it is stored.
     * @param {string[]} deleted
     */
    const discard = (deleted) => succeeds(() => {
        const items = deleted.map((path) => ({ path, text: localStorage.getItem(path) }));
        deleted.forEach((path) => localStorage.removeItem(path));
        [...refused].forEach(store);
        for (const { path, text } of items) {
            if (refused.size === 0 || text === null) {
                stamps.delete(path);
            } else {
                localStorage.setItem(path, text);
            }
        }
    });

    // Items that went back are tried again only once more is deleted, or nothing is refused.
    let sparedCount = 0;

    const mirror = () => {
        const paths = new Set(pathsUnder(files, FOLDER));
        [...paths].filter((path) => stamps.get(path) !== stampOf(files, path)).forEach(store);
        const findDeleted = () => [...stamps.keys()].filter((path) => !paths.has(path));
        const deleted = findDeleted();
        deleted.forEach((path) => refused.delete(path));
        if (deleted.length > (refused.size > 0 ? sparedCount : 0)) {
            discard(deleted);
        }
        sparedCount = findDeleted().length;
    };

    const leave = () => {
        call("keep_work");
        mirror();
    };

    files.mkdirTree(FOLDER);
    // Storage keeps no dates, so the files come back, and are listed, in the order of their names.
    if (!succeeds(() => Object.entries(localStorage).sort().forEach((item) => restore(...item)))) {
        call("note_refused_storage");
    }
    // Another tab's files arrive here, so that neither tab writes over the other's progress.
    addEventListener("storage", (event) => restore(event.key ?? "", event.newValue));
    setInterval(mirror, MIRROR_MILLISECONDS);
    document.addEventListener("visibilitychange", mirror);
    addEventListener("pagehide", leave);
    addEventListener("beforeunload", (event) => {
        leave();
        if (refused.size > 0 && call("has_unsaved_work")) {
            event.preventDefault();
        }
    });
}
