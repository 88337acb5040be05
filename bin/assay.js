#!/usr/bin/env node
// Plain JavaScript that Node 20 can run: Assay itself needs a newer Node, and brings one where the machine has none.
import { spawn } from "node:child_process";
import module from "node:module";
import { constants } from "node:os";
import { fileURLToPath } from "node:url";

const [major, minor] = process.versions.node.split(".").map(Number);

function packagedNode() {
  const system = { darwin: process.arch === "arm64" ? "bin-darwin" : "darwin", win32: "win" }[process.platform];
  const program = process.platform === "win32" ? "node.exe" : "node";
  try {
    return module
      .createRequire(import.meta.url)
      .resolve(`node-${system ?? process.platform}-${process.arch}/bin/${program}`);
  } catch {
    console.error(`Assay needs Node 22.21 or newer (24.9 on the 24 line), and this is ${process.version}.`);
    console.error("Upgrade Node, or install Assay again with its optional dependencies.");
    return process.exit(2);
  }
}

if (major > 24 || (major === 24 && minor >= 9) || (major === 22 && minor >= 21)) {
  // The channel from the launcher below closes when that is killed, which must end us too.
  if (process.argv0 === "assay")
    process.once("disconnect", () => process.kill(process.pid, "SIGKILL")).channel?.unref();
  module.enableCompileCache();
  await import("../dist/cli/main.js").catch((error) => {
    console.error(`${error.message}\nIn a clone, run "npm ci" to build Assay. Otherwise, install it again.`);
    process.exit(2);
  });
} else {
  const args = [...process.execArgv, fileURLToPath(import.meta.url), ...process.argv.slice(2)];
  const child = spawn(packagedNode(), args, { argv0: "assay", stdio: ["inherit", "inherit", "inherit", "ipc"] });
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => child.kill(signal));
  child.on("exit", (code, signal) => process.exit(code ?? 128 + constants.signals[signal]));
}
