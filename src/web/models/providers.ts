import type { ModelProvider } from "../generated/graphql.ts";

interface Hints {
  /** Examples to show in empty fields. */
  model: string;
  baseUrl?: string;
  secretRef?: string;
  /** Whether it has a URL of its own, so that none need be given. */
  isHosted?: boolean;
}

export const PROVIDER_HINTS: Record<ModelProvider, Hints> = {
  OPENAI: { model: "gpt-4.1-mini", secretRef: "env://OPENAI_API_KEY", isHosted: true },
  ANTHROPIC: { model: "claude-sonnet-4-5", secretRef: "env://ANTHROPIC_API_KEY", isHosted: true },
  GOOGLE: { model: "gemini-2.5-flash", secretRef: "env://GEMINI_API_KEY", isHosted: true },
  OPENAI_COMPATIBLE: { model: "llama3.2", baseUrl: "http://127.0.0.1:11434/v1" },
  HTTP: { model: "my-pipeline", baseUrl: "http://127.0.0.1:9000/answer" },
  MOCK: { model: "echo" },
};

export const PROVIDERS = Object.keys(PROVIDER_HINTS) as ModelProvider[];

/** Those that are reached over the network. */
export const REMOTE_PROVIDERS = PROVIDERS.filter((provider) => provider !== "MOCK");
