import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

const SERVER = "http://127.0.0.1:8000";

export default defineConfig({
  logLevel: "warn",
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
  // `npm run dev:web` reloads the pages as they are edited, against a server started with `npm start`.
  server: { proxy: { "^/(graphql|api|auth)": { target: SERVER, ws: true } } },
});
