# yaml-language-server: $schema=../../study.schema.json
#
# The shop is invented, and its articles, questions and answers are model-written.
# Mock models are small baselines that read only the prompt, so this runs with no network or key.
# To try a real one, add openai/gpt-4.1-mini to models and a candidate that uses it.
name: Support answers (demo)
objective: Which way of answering from a help article comes closest to the reference? The data is model-written.

dataset:
  file: support.csv
  name: Bike shop support (model-written)
  id: id
  input: [question, context]
  output: answer
  metadata: topic

prompts:
  with article: prompts/with-article.txt
  question only: "Answer in as few words as you can.\n\nQuestion: {{question}}"

models: [mock/first-sentence, mock/best-sentence, mock/short-answer]

candidates:
  - { name: first sentence, prompt: with article, model: first-sentence }
  - { name: best sentence, prompt: with article, model: best-sentence }
  - { name: short answer, prompt: with article, model: short-answer }
  - { name: no article, prompt: question only, model: short-answer }

metrics: [token_f1, contains]
