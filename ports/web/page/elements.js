// The parts of index.html that the scripts use.

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 */
function find(id, kind) {
    const element = document.getElementById(id);
    if (!(element instanceof kind)) {
        throw new Error(`the page has no #${id}`);
    }
    return element;
}

export const canvas = find("canvas", HTMLCanvasElement);
export const field = find("field", HTMLInputElement);
export const picker = find("picker", HTMLInputElement);
export const message = find("message", HTMLElement);
export const cover = find("cover", HTMLElement);
export const progress = find("progress", HTMLProgressElement);
export const failure = find("failure", HTMLElement);
export const cause = find("cause", HTMLElement);
