import react from "@vitejs/plugin-react";
import { defineConfig, loadEnv } from "vite";

const { ASSAY_URL = "http://127.0.0.1:8000" } = loadEnv("development", ".", "ASSAY_URL");

export default defineConfig({
  plugins: [react()],
  // The server puts a fresh nonce in this word's place in every reply.
  html: { cspNonce: "CSP_NONCE" },
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    // The content security policy takes fonts from files only.
    assetsInlineLimit: 0,
    rolldownOptions: {
      output: { codeSplitting: { groups: [{ name: "react", test: /node_modules.react(-dom)?\b[^-]/ }] } },
    },
  },
  // `npm run dev:web` reloads the pages as they are edited, against the server at ASSAY_URL.
  server: { proxy: { "^/(graphql|graphiql/|api/v1/|auth/)": { target: ASSAY_URL, ws: true } } },
});
