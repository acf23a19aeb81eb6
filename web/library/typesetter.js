// The browser's side of src/shells/web/typesetter.cpp.
mergeInto(LibraryManager.library, {
  /** @type {(line: number, x: number, y: number, em: number, ink: number, width: number, height: number) => number} */
  talus_set_line: function (line, x, y, em, ink, width, height) {
    // A worker has no document. Where there is one, only its own canvas is sure to have the page's font.
    const made = () => (typeof document === "object" ? document.createElement("canvas") : new OffscreenCanvas(1, 1));
    const canvas = Module.typeCanvas || (Module.typeCanvas = /** @type {OffscreenCanvas} */ (made()));
    if (height > 0) {
      canvas.width = width;
      canvas.height = height;
    }
    const context = canvas.getContext("2d", { willReadFrequently: true });
    if (!context) return 0;
    const text = UTF8ToString(line);
    context.font = "600 " + String(em) + "px 'Inter Variable', system-ui, sans-serif";
    if (height > 0) {
      context.fillText(text, x, Math.round(y));
      const drawn = context.getImageData(0, 0, width, height).data;
      const pixels = new Uint8Array(wasmMemory.buffer, ink, width * height);
      pixels.set(pixels.map((had, at) => Math.max(had, drawn[4 * at + 3] || 0)));
    }
    return context.measureText(text).width;
  },
});
