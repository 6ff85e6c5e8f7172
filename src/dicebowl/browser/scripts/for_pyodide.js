// Chrome starts no module worker for a page on disk, and Pyodide refuses a worker that has this
// function. It has no use for either, since all its scripts are in this bundle.
Object.defineProperty(self, "importScripts", { value: undefined });

// Pyodide only logs it when the browser cannot compile its WebAssembly, and would wait for ever.
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = (source, imports) =>
  instantiate(source, imports).catch((error) => {
    self.postMessage({ failed: true });
    throw error;
  });
