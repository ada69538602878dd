// Bundles bot/web/page into bot/web/built, for the oldest phones that can play.
import { createHash } from "node:crypto";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const here = fileURLToPath(new URL(".", import.meta.url));
const page = join(here, "../../bot/web/page");
const built = join(page, "../built");
const cards = join(here, "../../bot/pictures/drawings");
const licence = readFileSync(join(here, "node_modules/morphdom/LICENSE"), "utf8").trim();

const drawings = {
  name: "drawings without their comments",
  setup: (bundler) =>
    bundler.onLoad({ filter: /\.svg$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(/<!--.*?-->|\n\s*(?=<)/gs, ""),
      loader: "text",
    })),
};

await build({
  entryPoints: ["main.js", "main.css"].map((name) => join(page, name)),
  outdir: built,
  bundle: true,
  minify: true,
  charset: "utf8",
  target: ["ios15.4", "chrome92"],
  plugins: [drawings],
  nodePaths: [join(here, "node_modules")],
  footer: { js: `/*! Includes morphdom.\n${licence}\n*/` },
});

// So that `make test` can tell, without Node, that the sources have changed since.
const digest = createHash("sha256");
const sources = readdirSync(page, { recursive: true }).filter((name) => /\.(js|css|svg)$/.test(name));
for (const name of sources.sort()) digest.update(readFileSync(join(page, name)));
for (const name of readdirSync(cards).sort()) digest.update(readFileSync(join(cards, name)));
writeFileSync(join(built, "sources.sha256"), `${digest.digest("hex")}\n`);
