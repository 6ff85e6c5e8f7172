// What the build supplies.
declare module "pyodide";
declare module "pyodide/pyodide.asm.mjs";
declare module "xz-decompress";
declare const FILES: string[];
declare const VERSION: string;
