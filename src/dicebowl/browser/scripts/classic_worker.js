// Chrome starts no module worker for a page on disk, and Pyodide refuses a worker that has this
// function. It has no use for either, since all its scripts are in this bundle.
Object.defineProperty(self, "importScripts", { value: undefined });
