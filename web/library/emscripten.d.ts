// What Emscripten gives the functions that it links into a module.
declare const Module: { typeCanvas?: OffscreenCanvas };
declare const LibraryManager: { library: object };
declare const wasmMemory: WebAssembly.Memory;
declare function mergeInto(library: object, functions: object): void;
declare function UTF8ToString(address: number): string;
