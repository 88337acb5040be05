import relay from "vite-plugin-relay";

const { ASSAY_URL = "http://127.0.0.1:8000" } = process.env;

export default {
  plugins: [relay],
  // Through the proxy, the page and the API have one origin, so the server needs no ASSAY_ALLOWED_ORIGINS.
  server: { proxy: { "/graphql": { target: ASSAY_URL, ws: true } } },
};
