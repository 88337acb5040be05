// Runs one function of a user's JavaScript or TypeScript file, a call at a time. src/sdk/code/child.ts describes the exchange.
import { registerHooks } from "node:module";
import { Socket } from "node:net";
import { fileURLToPath, pathToFileURL } from "node:url";
import { inspect } from "node:util";
import { Worker } from "node:worker_threads";
import { writeReply } from "./write-reply.js";

const [path, name] = process.argv.splice(2);
const channel = new Socket({ fd: 3 }).setEncoding("utf8");
const send = (mark, ...values) => channel.write(`${mark}${values.map((value) => writeReply(value)).join("\t")}\n`);

function sendFailure(error) {
  const lines = String(error?.stack ?? inspect(error)).split("\n");
  const own = lines.filter((line) => !line.includes(import.meta.url) && !/^\s+at .*\bnode:/.test(line));
  send("!", own.slice(0, 12).join("\n"));
}

// A call that loops would never see the end of its input.
const END_WITH_PARENT = `setInterval(() => process.ppid === ${process.ppid} || process.kill(0, "SIGKILL"), 500)`;
new Worker(END_WITH_PARENT, { eval: true }).unref();

const seen = new Set();
const imported = [];
registerHooks({
  resolve(specifier, context, next) {
    const found = next(specifier, context);
    if (found.url.startsWith("file:") && seen.size < seen.add(found.url).size) imported.push(fileURLToPath(found.url));
    return found;
  },
});

function sendResult(result) {
  send("=", result, imported);
  imported.length = 0;
}

async function serve() {
  const module = await import(pathToFileURL(path).href);
  const own = module[name] ?? module.default?.[name];
  if (typeof own !== "function") return send("!", `It has no function ${name}. Add \`export function ${name}(call)\`.`);
  sendResult(null);
  let line = "";
  for await (const chunk of channel) {
    line += chunk;
    if (!chunk.endsWith("\n")) continue;
    try {
      sendResult(await own(JSON.parse(line)));
    } catch (error) {
      sendFailure(error);
    }
    line = "";
  }
}

await serve().catch(sendFailure);
