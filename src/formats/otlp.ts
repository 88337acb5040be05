/** Reads the model calls out of an OTLP trace export, by OpenInference's attribute names. */
import { AssayError } from "../base/errors.ts";

/** The few fields that are needed, under OTLP's numbers. The decoder passes over the rest. */
const MESSAGES = `
  syntax = "proto3";
  message Export { repeated Resource resources = 1; }
  message Resource { repeated Scope scopes = 2; }
  message Scope { repeated Span spans = 2; }
  message Span { bytes traceId = 1; bytes spanId = 2; bytes parentSpanId = 4; repeated Attribute attributes = 9; Status status = 15; }
  message Status { int32 code = 3; }
  message Attribute { string key = 1; Value value = 2; }
  message Value { oneof kind { string text = 1; int64 integer = 3; double real = 4; } }
`;
const STATUS_ERROR = 2;
const [TRACE_ID_BYTES, SPAN_ID_BYTES] = [16, 8];

interface Span {
  traceId: Uint8Array;
  spanId: Uint8Array;
  parentSpanId: Uint8Array;
  status: { code: number } | null;
  attributes: {
    key: string;
    value: { kind?: "text" | "integer" | "real"; text: string; integer: unknown; real: number } | null;
  }[];
}

export interface ModelSpan {
  traceId: string;
  spanId: string;
  parentSpanId: string | null;
  /** Who served the call, in lower case, and its model. Each is "" where the span does not say. */
  host: string;
  model: string;
  tokens: Record<"prompt" | "completion" | "cache_read" | "cache_write" | "reasoning", unknown>;
}

const toHex = (bytes: Uint8Array) => Buffer.from(bytes).toString("hex");

function toModelSpan(span: Span): ModelSpan | null {
  const values = new Map(span.attributes.map(({ key, value }) => [key, value]));
  const text = (key: string) => values.get(key)?.text ?? "";
  if (text("openinference.span.kind").toUpperCase() !== "LLM") return null;
  if (span.traceId.length !== TRACE_ID_BYTES || span.spanId.length !== SPAN_ID_BYTES) return null;

  function count(name: string) {
    const value = values.get(`llm.token_count.${name}`);
    return value?.kind && value.kind !== "text" ? Number(value[value.kind]) : undefined;
  }
  const tokens = {
    prompt: count("prompt"),
    completion: count("completion"),
    cache_read: count("prompt_details.cache_read"),
    cache_write: count("prompt_details.cache_write"),
    reasoning: count("completion_details.reasoning"),
  };
  // A refused call, as before a retry, was not billed: it must not make the run's usage unknown.
  if (span.status?.code === STATUS_ERROR && (tokens.prompt ?? tokens.completion) === undefined) return null;
  return {
    traceId: toHex(span.traceId),
    spanId: toHex(span.spanId),
    parentSpanId: span.parentSpanId.length === SPAN_ID_BYTES ? toHex(span.parentSpanId) : null,
    host: (text("llm.provider") || text("llm.system")).toLowerCase(),
    model: text("llm.model_name"),
    tokens,
  };
}

async function loadExportType() {
  const { default: protobuf } = await import("protobufjs");
  return protobuf.parse(MESSAGES).root.lookupType("Export");
}
let exportType: ReturnType<typeof loadExportType> | undefined;

export async function readModelSpans(body: Uint8Array): Promise<ModelSpan[]> {
  const type = await (exportType ??= loadExportType());
  try {
    const { resources } = type.decode(body) as unknown as { resources: { scopes: { spans: Span[] }[] }[] };
    const spans = resources.flatMap((resource) => resource.scopes).flatMap((scope) => scope.spans);
    return spans.flatMap((span) => toModelSpan(span) ?? []);
  } catch {
    throw new AssayError("BAD_INPUT", "The body is not an OTLP trace export in protobuf.");
  }
}
