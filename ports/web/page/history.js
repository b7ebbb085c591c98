// Keeps the tab's history in step with the game, so that a reload returns to the same place, and
// Back closes the menu or the screen that is on top.
//
// Each layer that opens gets an entry. One that the game closes leaves its entry to be used again,
// since going back takes time, in which the user may open another.

export const address = location.href.split("#")[0];

/** Marks the entries made since the game last followed an address. Any other is a place to go. */
let run = 0;
/** How many entries of this run come before the current one. */
let depth = 0;
/** The layers that are open, and how many of them the address itself opened. */
let [layers, baseLayers] = [0, 0];
let link = location.href;
let place = { file: "", work: "", edits: false };

/** @param {"pushState" | "replaceState"} change */
function write(change) {
    const url = link === location.href ? null : link;
    try {
        history[change]({ ...place, run, depth }, "", url);
        return true;
    } catch {
        return false; // Safari refuses more than a few changes a second. The next puts it right.
    }
}

/** @type {Page["bookmark"]} */
export function bookmark(fragment, file, work, edits, openLayers) {
    layers = openLayers;
    baseLayers = Math.min(baseLayers, layers);
    const opens = layers - baseLayers > depth;
    if (opens && place.work) {
        place.work = ""; // which would grow stale under the new entry
        write("replaceState");
    }
    place = { file, work, edits };
    link = fragment === null ? link : address + (fragment && `#${fragment}`);
    depth += Number(opens);
    if (!write(opens ? "pushState" : "replaceState")) {
        depth -= Number(opens);
    }
}

/** @param {Call} call */
function resume(call) {
    const { file = "", work = "", edits = false, ...entry } = history.state ?? {};
    // The entry under the editor's holds the scene as it was before the edits, so Back must close
    // the editor, and not go there.
    [run, depth, baseLayers] =
        edits && entry.depth > 0 ? [entry.run, entry.depth, 0] : [Math.random(), 0, Infinity];
    link = location.href;
    call("resume", location.hash.slice(1), file, work, edits);
}

/** @param {Call} call */
function follow(call) {
    if (history.state?.run !== run) {
        resume(call);
        return;
    }
    const goesBack = history.state.depth < depth;
    depth = history.state.depth;
    if (goesBack && layers === baseLayers) {
        // Nothing is left to close, so this Back was meant for what came before the run.
        const steps = depth + 1;
        depth = 0;
        write("replaceState");
        history.go(-steps);
    } else if (goesBack) {
        call("close_layers", baseLayers + Math.min(depth, layers - baseLayers - 1));
    } else {
        write("replaceState");
    }
}

/** @param {Call} call */
export function followHistory(call) {
    addEventListener("popstate", () => follow(call));
    resume(call);
}
