import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { digest } from "../../scripts/lib/fresh.mjs";
import { root } from "../../scripts/lib/run.mjs";
import { licenceFile } from "../../scripts/python/licences.mjs";
import { version } from "../../scripts/wheel/version.mjs";

const build = digest(["web/app", "web/engine", "web/site"]).slice(0, 8);

/** Puts the output of scripts/parts/python.mjs in `python/`. */
const pythonRuntime = {
  name: "python-runtime",
  generateBundle() {
    const folder = join(root, ".cache/python");
    for (const name of readdirSync(folder)) {
      const source = readFileSync(join(folder, name));
      this.emitFile({ type: "asset", fileName: `python/${name}`, source });
    }
  },
};

export default defineConfig({
  root: join(root, "web/site"),
  // Relative addresses let the site live under any path.
  base: "./",
  logLevel: "warn",
  define: { BEDROLL_BUILD: JSON.stringify(`${version} (${build})`) },
  build: {
    outDir: join(root, "dist/site"),
    emptyOutDir: true,
    target: "es2022",
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
  plugins: [
    pythonRuntime,
    licenceFile(["@fontsource/alegreya", "workbox-core"]),
    VitePWA({
      registerType: "prompt",
      injectRegister: false,
      manifest: {
        name: "Bedroll",
        short_name: "Bedroll",
        description: "Death, first aid and rest at the game table.",
        id: "./",
        display: "standalone",
        background_color: "#1c1814",
        theme_color: "#1c1814",
        categories: ["games", "utilities"],
        icons: [
          { src: "icon-192.png", sizes: "192x192", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png" },
          { src: "icon-maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
        ],
      },
      includeManifestIcons: false,
      workbox: {
        globPatterns: ["**/*"],
        globIgnores: ["manifest.webmanifest"],
        maximumFileSizeToCacheInBytes: 20_000_000,
        // These names hold a hash, so the copy that the page just downloaded will do.
        dontCacheBustURLsMatching: /^(assets|python)\//,
        ignoreURLParametersMatching: [/./],
        // Other pages may live below ours, such as the widget.
        navigateFallback: null,
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
    }),
  ],
});
