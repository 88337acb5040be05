/** The official MCP client, over each transport and protocol that Assay serves. */
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { parseJson } from "../../src/base/json.ts";
import { MAIN } from "./cli.ts";

async function connect(transport, era) {
  const mode = era === "modern" ? "auto" : "legacy";
  const client = new Client({ name: "assay-tests", version: "1" }, { versionNegotiation: { mode } });
  await client.connect(transport);
  /** The tool's text, parsed. A refusal is `{ error }`, as in REST. */
  async function call(name, input = {}): Promise<any> {
    const { content, isError = false } = await client.callTool({ name, arguments: input });
    const body: any = parseJson(content[0].text);
    if (isError !== "error" in body) throw new Error(`isError is ${isError} for ${content[0].text}`);
    return body;
  }
  return { client, call, [Symbol.asyncDispose]: () => client.close() };
}

export function mcpOverHttp(url, key?, era = "modern") {
  const requestInit = { headers: key ? { authorization: `Bearer ${key}` } : {} };
  return connect(new StreamableHTTPClientTransport(new URL("/mcp", url), { requestInit }), era);
}

export function mcpOverStdio(url, key?, era = "modern") {
  const args = [MAIN, "mcp"];
  const env = { ASSAY_URL: url, ...(key && { ASSAY_API_KEY: key }) };
  return connect(new StdioClientTransport({ command: process.execPath, args, env }), era);
}
