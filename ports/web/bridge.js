// The page's functions of page.h. Emscripten copies them into game.js, where they turn pointers
// into strings and bytes, and call the Page that page/start.js supplies.
/* global mergeInto, LibraryManager, Module, UTF8ToString, HEAPU8 */

/** @type {Record<string, (...values: number[]) => number | boolean | void>} */
const functions = {
    page_download: function (name, bytes, size) {
        Module.page.download(UTF8ToString(name), HEAPU8.slice(bytes, bytes + size));
    },
    page_pick_file: function () {
        Module.page.pickFile();
    },
    page_copy: function (text) {
        Module.page.copy(UTF8ToString(text));
    },
    page_place_field: function (x, y, width, height) {
        Module.page.placeField(x, y, width, height);
    },
    page_fetch: function (path, into) {
        return Module.page.fetch(UTF8ToString(path), UTF8ToString(into));
    },
    page_written: function (path) {
        return Module.page.written(UTF8ToString(path));
    },
    page_store: function (path, text, size) {
        return Module.page.store(UTF8ToString(path), UTF8ToString(text, size));
    },
    page_move: function (from, to) {
        return Module.page.move(UTF8ToString(from), UTF8ToString(to));
    },
    page_remove: function (path) {
        return Module.page.remove(UTF8ToString(path));
    },
    page_bookmark: function (fragment, file, work, edits, layers) {
        const text = fragment ? UTF8ToString(fragment) : null;
        Module.page.bookmark(text, UTF8ToString(file), UTF8ToString(work), edits !== 0, layers);
    },
    page_announce: function (message) {
        Module.page.announce(UTF8ToString(message));
    },
    page_density: function () {
        return window.devicePixelRatio;
    },
    page_put_rows: function (picture, width, height, first, end) {
        const bytes = new Uint8ClampedArray(HEAPU8.buffer, picture, 4 * width * height);
        Module.page.putRows(new ImageData(bytes, width, height), first, end);
    },
    page_fail: function (cause) {
        Module.page.fail(UTF8ToString(cause));
    },
};

mergeInto(LibraryManager.library, functions);
