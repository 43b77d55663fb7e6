import { readFileSync } from "node:fs";
import { defineConfig } from "vite";

const SHIPPED = ["preact", "@preact/signals", "@fontsource/fira-sans-condensed"];

// What is bundled keeps its licence.
const licences = {
  name: "licences",
  generateBundle() {
    const source = SHIPPED.map(
      (name) => `== ${name} ==\n\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8")}`,
    ).join("\n");
    this.emitFile({ type: "asset", fileName: "licences.txt", source });
  },
};

// File names are fixed, and the server adds a folder that changes with their content.
export default defineConfig({
  base: "./",
  plugins: [licences],
  build: {
    outDir: "../src/hidden_code/static",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: false,
    rolldownOptions: {
      input: { app: "src/main.tsx" },
      output: {
        entryFileNames: "[name].js",
        chunkFileNames: "[name].js",
        assetFileNames: "[name][extname]",
      },
    },
  },
});
