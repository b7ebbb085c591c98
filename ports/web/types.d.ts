// The types that the page's JavaScript shares, and those of what Emscripten supplies.

/** The page's half of page.h. */
interface Page {
    download(name: string, bytes: Uint8Array): void;
    pickFile(): void;
    copy(text: string): void;
    placeField(x: number, y: number, width: number, height: number): void;
    fetch(path: string, into: string): boolean;
    written(path: string): number;
    store(path: string, text: string): boolean;
    move(from: string, to: string): boolean;
    remove(path: string): boolean;
    bookmark(fragment: string | null, file: string, work: string, edits: boolean,
        layers: number): void;
    announce(message: string): void;
    putRows(picture: ImageData, first: number, end: number): void;
    fail(cause: string): void;
}

/** Calls a function of the program's half of page.h, named without its "web_". */
type Call = (name: string, ...values: (string | number | boolean)[]) => boolean;

/** The files that the program sees, which are in memory. */
interface Files {
    chdir(path: string): void;
    writeFile(path: string, contents: string | Uint8Array): void;
    unlink(path: string): void;
}

interface Program {
    FS: Files;
    allocateUTF8(text: string): number;
    [exported: `_${string}`]: (...values: number[]) => number;
}

declare module "*/game.js" {
    export default function createProgram(options: {
        wasmBinary: Uint8Array;
        canvas: HTMLCanvasElement;
        page: Page;
        onAbort(cause: unknown): void;
    }): Promise<Program>;
}

// For bridge.js alone.
declare const Module: { page: Page };
declare const HEAPU8: Uint8Array;
declare const LibraryManager: { library: object };
declare function UTF8ToString(pointer: number, size?: number): string;
declare function mergeInto(library: object, functions: object): void;
