import { readFileSync } from "node:fs";
import { findPackageJSON } from "node:module";
import { dirname } from "node:path";

const manifestPath = findPackageJSON(import.meta.url) ?? "package.json";
const manifest: { version: string } = JSON.parse(readFileSync(manifestPath, "utf8"));

/** Where Assay is installed. Code runs from src or, bundled, from dist, so no other path may be relative to a module. */
export const PACKAGE_ROOT = dirname(manifestPath);
export const PACKAGE_VERSION = manifest.version;
