import { defineConfig, type OxlintOverride } from "oxlint";

/** The folders of src. Each may import only from those after it. */
const LAYERS = [
  "cli",
  "server",
  "graphql",
  "mcp",
  "rest",
  "runner",
  "core",
  "db",
  "scorers",
  "providers",
  "filter",
  "stats",
  "formats",
  "base",
];

function forbidImports(layer: string, folders: string[], message: string): OxlintOverride {
  const group = folders.flatMap((folder) =>
    ["..", "../..", "../../..", "../../../.."].map((up) => `${up}/${folder}/**`),
  );
  return {
    files: [`src/${layer}/**`],
    rules: { "no-restricted-imports": ["error", { patterns: [{ group, message }] }] },
  };
}

export default defineConfig({
  plugins: ["eslint", "typescript", "unicorn", "oxc", "import", "node"],
  categories: { correctness: "error" },
  ignorePatterns: ["**/generated/**"],
  rules: {
    "import/no-cycle": ["error", { ignoreTypes: false }],
    "import/no-duplicates": "error",
    "oxc/no-barrel-file": ["error", { threshold: 0 }],
    "unicorn/filename-case": ["error", { case: "kebabCase" }],
    "unicorn/prefer-node-protocol": "error",
    "max-lines": ["error", { max: 350 }],
    eqeqeq: ["error", "always", { null: "ignore" }],
    "prefer-const": "error",
    "no-unused-vars": ["error", { argsIgnorePattern: "^_", varsIgnorePattern: "^_", ignoreRestSiblings: true }],
  },
  overrides: [
    {
      files: ["src/**"],
      rules: {
        "no-console": "error",
        "node/no-process-env": "error",
        "typescript/ban-ts-comment": "error",
        "typescript/no-explicit-any": "error",
        "typescript/no-misused-promises": ["error", { checksVoidReturn: { attributes: false } }],
        "typescript/no-non-null-assertion": "error",
        "typescript/no-unnecessary-type-assertion": "error",
        "typescript/no-unsafe-call": "error",
        "typescript/no-unsafe-member-access": "error",
        "typescript/only-throw-error": "error",
        "typescript/return-await": ["error", "error-handling-correctness-only"],
        "typescript/switch-exhaustiveness-check": ["error", { considerDefaultExhaustiveForUnions: true }],
      },
    },
    { files: ["src/base/settings.ts"], rules: { "node/no-process-env": "off" } },
    { files: ["migrations/**"], rules: { "max-lines": "off", "unicorn/filename-case": "off" } },
    ...LAYERS.map((layer, index) =>
      forbidImports(layer, ["web", ...LAYERS.slice(0, index)], "Imports point down the layers in oxlint.config.ts."),
    ),
    forbidImports("web", LAYERS, "The pages are a client: they know the server only by its generated types."),
    {
      files: ["src/web/**"],
      plugins: ["react"],
      rules: { "react/rules-of-hooks": "error", "react/exhaustive-deps": "error", "react/no-danger": "error" },
    },
    {
      files: ["test/**"],
      plugins: ["vitest"],
      rules: {
        "vitest/expect-expect": ["error", { assertFunctionNames: ["expect*", "fc.assert"] }],
        "vitest/no-conditional-expect": "off",
        "vitest/valid-expect": ["error", { maxArgs: 2 }],
        // Tests carry no annotations, so these would judge guessed types.
        "typescript/no-base-to-string": "off",
        "typescript/require-array-sort-compare": "off",
        "typescript/restrict-template-expressions": "off",
        "typescript/unbound-method": "off",
      },
    },
  ],
});
