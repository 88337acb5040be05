/** Replies as llama.cpp b9222 and Ollama 0.24 give them. */

export const CACHE_FULL = {
  status: 500,
  body: '{"error":{"code":500,"message":"Context size has been exceeded.","type":"server_error"}}',
};

export const REPETITION = " again".repeat(31);

export const BROKEN_OFF = {
  body: `{"id":"chatcmpl-654","object":"chat.completion","created":1799058107,"model":"r","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"${REPETITION}"},"finish_reason":null}],"usage":{"prompt_tokens":0,"completion_tokens":0,"total_tokens":0}}`,
};

export const loadedWith = (contextLength: number) =>
  `{"models":[{"name":"s:latest","model":"s:latest","size":3222016,"digest":"c6c8ffca08e45a1d8d8e4202f9ea5c80b3c8bb20cd6b3be7776922a2847efbd6","details":{"parent_model":"","format":"gguf","family":"llama","families":["llama"],"parameter_size":"332K","quantization_level":"unknown"},"expires_at":"2027-01-04T10:26:47.848648812Z","size_vram":0,"context_length":${contextLength}}]}`;

export const ollamaReply = (prompt_tokens: number, completion_tokens = 1) => ({
  body: {
    system_fingerprint: "fp_ollama",
    choices: [{ index: 0, message: { role: "assistant", content: "4" }, finish_reason: "stop" }],
    usage: { prompt_tokens, completion_tokens, total_tokens: prompt_tokens + completion_tokens },
  },
});
