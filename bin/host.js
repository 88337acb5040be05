// Runs one function of a user's JavaScript or TypeScript file, a call at a time. src/sdk/code/child.ts describes the exchange.
import { registerHooks } from "node:module";
import { Socket } from "node:net";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import { Worker } from "node:worker_threads";
import { writeReply } from "./write-reply.js";

const [path, name] = process.argv.splice(2);
const channel = new Socket({ fd: 3 }).setEncoding("utf8");
const send = (mark, value) => channel.write(`${mark}${writeReply(value)}\n`);

function sendFailure(error) {
  const lines = String(error?.stack ?? inspect(error)).split("\n");
  const own = lines.filter((line) => !line.includes(import.meta.url) && !/^\s+at .*\bnode:/.test(line));
  send("!", own.slice(0, 12).join("\n"));
}

// A call that loops would never see the end of its input.
const END_WITH_PARENT = `setInterval(() => process.ppid === ${process.ppid} || process.kill(0, "SIGKILL"), 500)`;
new Worker(END_WITH_PARENT, { eval: true }).unref();

/** Every file that the code has imported. */
const imported = new Set();
registerHooks({
  resolve(specifier, context, next) {
    const found = next(specifier, context);
    imported.add(found.url);
    return found;
  },
});

async function serve() {
  const module = await import(pathToFileURL(path).href);
  const own = module[name] ?? module.default?.[name];
  if (typeof own !== "function") return send("!", `It has no function ${name}. Add \`export function ${name}(call)\`.`);
  send("=", null);
  let importCount = imported.size;
  let line = "";
  for await (const chunk of channel) {
    line += chunk;
    if (!chunk.endsWith("\n")) continue;
    try {
      const result = await own(JSON.parse(line));
      send(imported.size === importCount ? "=" : "+", result);
      importCount = imported.size;
    } catch (error) {
      sendFailure(error);
    }
    line = "";
  }
}

await serve().catch(sendFailure);
