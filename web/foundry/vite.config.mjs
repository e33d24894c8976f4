import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

export default defineConfig({
  root: fileURLToPath(new URL(".", import.meta.url)),
  // Addresses are relative to the script, so any route prefix or origin will do.
  base: "./",
  publicDir: "static",
  logLevel: "warn",
  build: {
    emptyOutDir: true,
    target: "es2023",
    modulePreload: false,
    license: { fileName: "THIRD-PARTY-LICENSES.md" },
    rolldownOptions: {
      input: "main.ts",
      // No chunk may import the entry: a host that adds a query to its address would run it twice.
      preserveEntrySignatures: "strict",
      output: { entryFileNames: "bedroll.js", chunkFileNames: "[name]-[hash].js" },
    },
  },
});
