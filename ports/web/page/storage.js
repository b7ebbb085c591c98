// The user's files, in localStorage, which can be written even while a page closes. An item's key
// is the path of its file. Other tabs share the items, so nothing is remembered of what they hold.

export const FOLDER = "/shove/";

/** @type {Map<string, number>} Storage keeps no dates, so these are of the changes seen here. */
const dates = new Map();

/**
 * A browser may refuse any use of its storage.
 * @template Result
 * @param {() => Result} use
 */
function attempt(use) {
    try {
        return use();
    } catch {
        return null;
    }
}

/** @param {string} path */
function read(path) {
    return path.startsWith(FOLDER) ? attempt(() => localStorage.getItem(path)) : null;
}

/** @param {string} folder */
function list(folder) {
    return (attempt(() => Object.keys(localStorage)) ?? [])
        .filter((key) => key.startsWith(folder) && !key.includes("/", folder.length))
        .sort()
        .map((key) => `${key.slice(folder.length)}/`)
        .join("");
}

/** @param {string} path */
export function contents(path) {
    return path.startsWith(FOLDER) && path.endsWith("/") ? list(path) : read(path);
}

/** @type {Page["written"]} */
export function written(path) {
    return read(path) === null ? -1 : dates.get(path) ?? 0;
}

/** @type {Page["store"]} */
export function store(path, text) {
    return path.startsWith(FOLDER) && Boolean(attempt(() => {
        localStorage.setItem(path, text);
        return dates.set(path, Date.now() / 1000);
    }));
}

/** @type {Page["remove"]} */
export function remove(path) {
    const exists = read(path) !== null;
    if (exists) {
        localStorage.removeItem(path);
    }
    return exists;
}

/** @type {Page["move"]} */
export function move(from, to) {
    const text = read(from);
    if (text === null) {
        return false;
    }
    remove(from);
    const moved = store(to, text);
    if (!moved) {
        store(from, text);
    }
    return moved;
}

/** @param {Call} call */
export function listenToStorage(call) {
    if (attempt(() => localStorage.length) === null) {
        call("note_refused_storage");
    }
    addEventListener("storage", (event) => {
        dates.set(event.key ?? "", Date.now() / 1000);
        call("look_again");
    });
    // A page that was left or frozen has had no word of changes.
    addEventListener("pageshow", () => call("look_again"));
    document.addEventListener("visibilitychange", () =>
        call(document.hidden ? "keep_work" : "look_again"));
    addEventListener("pagehide", () => call("leave"));
    addEventListener("beforeunload", (event) => call("leave") || event.preventDefault());
}
