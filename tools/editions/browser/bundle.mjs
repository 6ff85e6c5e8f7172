// `node bundle.mjs ORDER`: write the page's script and styles, the worker and the icons to bundles/.
import { readFile, writeFile } from "node:fs/promises";
import { Resvg } from "@resvg/resvg-js";
import { build } from "esbuild";

const order = JSON.parse(process.argv[2]);
const common = { bundle: true, minify: true, charset: "utf8", logLevel: "error", nodePaths: ["node_modules"] };
const imports = (keyword, paths) => paths.map((path) => `${keyword} ${JSON.stringify(path)};`).join("\n");

const ownConnection = {
  name: "connection",
  setup: (plugin) => plugin.onResolve({ filter: /\/connection\.js$/ }, () => ({ path: `${order.own}/connection.js` })),
};

await build({
  ...common,
  stdin: { contents: imports("import", order.scripts), resolveDir: "/" },
  outfile: "bundles/page.js",
  target: "es2020",
  plugins: [ownConnection],
});
await build({
  ...common,
  stdin: { contents: imports("@import", order.styles), resolveDir: "/", loader: "css" },
  outfile: "bundles/page.css",
});
await build({
  ...common,
  entryPoints: [`${order.own}/worker.js`],
  outfile: "bundles/worker.js",
  external: ["node:*", "ws"],
  alias: { "stream/web": "data:text/javascript," },
  define: { "import.meta.url": '"https://pyodide.invalid/"' },
});

// A home screen may crop an icon to a circle, so the picture keeps to the middle.
const picture = (await readFile(`${order.static}/icon.svg`)).toString("base64");
const icon = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
  <image x="18" y="18" width="64" height="64" href="data:image/svg+xml;base64,${picture}"/></svg>`;
for (const size of [192, 512]) {
  const options = { background: order.colour, fitTo: { mode: "width", value: size }, font: { loadSystemFonts: false } };
  await writeFile(`bundles/icon-${size}.png`, new Resvg(icon, options).render().asPng());
}
