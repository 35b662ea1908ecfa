import { fileURLToPath } from "node:url";
import { defineConfig, normalizePath } from "vite";
import { MANIFEST_FILE } from "./engine/protocol/offline.ts";

const ENGINE = normalizePath(fileURLToPath(new URL("engine/", import.meta.url)));

export default defineConfig({
  root: "web",
  plugins: [
    {
      // The hosts write the manifest, so the development server has none.
      name: "manifest-link",
      apply: "build",
      transformIndexHtml: () => [
        { tag: "link", attrs: { rel: "manifest", href: `/${MANIFEST_FILE}` }, injectTo: "head" },
      ],
    },
  ],
  build: {
    outDir: "../dist/web",
    emptyOutDir: false,
    target: "es2022",
    modulePreload: { polyfill: false },
    // The content security policy allows no `data:` addresses.
    assetsInlineLimit: 0,
    rolldownOptions: {
      // The engine is pure, so a page needs only the schemas that it parses with.
      treeshake: {
        moduleSideEffects: (id) => (normalizePath(id).startsWith(ENGINE) ? false : undefined),
        manualPureFunctions: ["z"],
      },
    },
  },
});
