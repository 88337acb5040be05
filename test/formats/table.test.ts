import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { read, workbookOf } from "../support/dataset-files.ts";

describe("a table with no header", () => {
  const tsv = "What is two and two?\t4\nWell, what is one and one?\t2\n";

  test.each([tsv, "red\t1\nblue\t2\n", "Who wrote it?\tHomer\nWhere is it?\tRome\n"])(
    "is refused: %j",
    async (content) => {
      await expect(read("a.tsv", content)).rejects.toThrow(/^Line 1 reads like data.*option columns/);
    },
  );

  test.each([tsv, `q\tanswer\n${tsv}`])("keeps its first example once the columns are named: %j", async (content) => {
    const { examples } = await read("a.csv", content, {}, { columns: ["q", "answer"] });
    expect(examples.map(({ output }) => output)).toEqual([{ answer: "4" }, { answer: "2" }]);
  });

  const reviews = (count) => Array.from({ length: count }, (_, at) => `film ${at},mood ${at % 20}\n`).join("");

  test.each([
    ["great movie,positive\nawful plot,negative\nloved it,positive\n", "positive"],
    [reviews(500), "mood 0"],
    [Array.from({ length: 128 }, (_, at) => `request ${at},intent ${at % 77}\n`).join(""), "intent 0"],
    ["where is it,question\nthanks,praise\nwhen,question\n", "question"],
  ])("is refused where its first row has a label of the rows below: %#", async (content, label) => {
    const message = `Line 1 reads like data, not a header: it has "${label}". Name the columns with the option columns`;
    await expect(read("a.csv", content)).rejects.toThrow(message);
    await expect(read("a.xlsx", workbookOf(Papa.parse(content.trim()).data))).rejects.toThrow("Row 1 reads like data");
  });

  test.each([
    ["once in a large file", `review,mood\nso so,mood\n${reviews(500)}`],
    ["in the headers of joined files", `review,mood\n${reviews(2)}\uFEFFreview,mood\n${reviews(2)}`],
    ["in another column", "review,mood\nmood,review\n"],
    ["beside a usual name", "text,spam\nwin now,spam\nhello,ham\n"],
  ])("has one though a name recurs %s", async (_, content) => {
    const [{ input }] = (await read("a.csv", content)).examples;
    expect(content.split("\n")[0]).toBe(Object.keys(input).join());
  });

  test.each([
    "What is the capital of France?\tParis\nAdd 0 and 3.\t3\nAdd 1 and 4.\t5\nAdd 2 and 5.\t7\n",
    "Where is my parcel?\tshipping\nCancel it please.\tRefund\nStop it please.\tCancel\nEnd it please.\tCancel\n",
    "Which retailer has a red bullseye logo?\tTarget\nWho wrote Hamlet?\tShakespeare\n",
    "How old are you?\tWhat could be better?\n34\tThe shipping is slow.\n51\tNothing\n22\tMore colours\n",
  ])("is refused where its first row has a sentence: %j", async (content) => {
    await expect(read("a.tsv", content)).rejects.toThrow(/^Line 1 reads like data.*option columns.*option header/);
  });

  test.each([
    "q,a\nWho wrote Emma?,Jane Austen\nWhat is two and two?,4\n",
    "turn_1,x2\nWhere is my order,1\nThank you,2\n",
    "input.word,output.sense\ndog,perro\n",
    "review_text,label\nit was fine,good\n",
    "Prompt\nWrite a haiku\nTell me a joke\n",
    "text,mood\nit was just fine,good\n",
    "Question,Category\nWhere is my order?,shipping\n",
    "Question,Test Case No.,Expected Result\nIs it free?,1,No\n",
    "sentence,label\nit was fine,good\n",
    "external_id,input.What is your question?,cell_types\n,Is it free?,\n",
  ])("has one, with no warning, that has a usual name or is made of identifiers: %j", async (content) => {
    const { examples, warnings } = await read("a.csv", content);
    expect([examples.length, warnings]).toEqual([content.split("\n").length - 2, []]);
  });

  const DOUBT = expect.stringMatching(/^Line 1 was read as the header: ".+"\. .*option columns.*option header/);

  test.each([
    "Peru,Lima\nFrance,Paris\nJapan,Tokyo\n",
    "Hi,greeting\nWhere is my parcel?,shipping\nCan I cancel?,orders\nIs it free?,billing\n",
    "order status,track\ncancel order,cancel\nrefund please,refund\n",
    "iPhone,Apple\nGalaxy,Samsung\nPixel,Google\n",
    "Mexico City,Mexico\nLima,Peru\nParis,France\n",
    "Explain: Pathos, Ethos, Logos\nCompare: cats, dogs, mice\n",
    "Hamlet,Shakespeare\nMoby Dick,Herman Melville\n",
    "hello,hola\ngood morning,buenos dias\n",
    "Idaho,ID\nTexas,TX\n",
    "Prompt,Response,Is this correct?\nHi,Hello,yes\n",
    "What did you ask?,Answer\nIs it free?,It is free for a month\n",
    "hello,small_talk\nwhere is my order,order_status\n",
    "t_001,refund,billing\nt_002,late,shipping\n",
    "hello,small_talk\nwhere is my order,shipping\n",
    "a,un\nthe,le\ndog,chien\n",
    "apple,b\npear,c\n",
    "How do I pay,question\nThis is broken,complaint\nThanks,praise\n",
    "help,question\nThis is broken,complaint\nThanks a lot,praise\n",
    "k,greeting\nThis is broken,complaint\nThanks a lot,praise\n",
    "opening hours,question\nbroken on arrival,product complaint\nlove it,positive feedback\n",
    "refund,question\nbroken,cancel_order\nlate,track_order\n",
    "Target,Boise,ID,83704\nCostco,Austin,TX,78701\n",
    "country,answer\nPeru,Lima\n",
    "question,Who says so,2024\nPeru,Lima,1\n",
    "barack_obama,born_in,honolulu\ncat,isa,animal\n",
    "a\nthe\ndog\n",
    "text\ndog\ncat\n",
    "answer,respuesta\ndog,perro\nice cream,helado\n",
    "opposite of question,answer\nopposite of up,down\n",
    "red bullseye store,Target\niphone maker,Apple\n",
    "Write a haiku\nExplain black holes\nTell me a joke\n",
    "AB-1001,Kettle\nAB-1002,Tea towel\n",
    "Customer message,Expected reply\nWhere is my order,It ships today\n",
  ])("is warned of where its first row could be either: %j", async (content) => {
    expect((await read("a.csv", content)).warnings).toEqual([DOUBT]);
    expect((await read("a.csv", content, {}, { header: true })).warnings).toEqual([]);
  });

  test("has one with a sentence, and a warning, beside two usual names or one that the user gave", async () => {
    const content = "place,city,Is this the capital?\nPeru,Lima,yes\n";
    expect((await read("a.csv", content.replace("place,city", "question,answer"))).warnings).toEqual([DOUBT]);
    expect((await read("a.csv", content, { output: ["city"] })).warnings).toEqual([DOUBT]);
    expect((await read("a.csv", content, { output: ["Is this the capital?"] })).warnings).toEqual([]);
  });

  test("is told from the next version of a dataset by more than one of its names", async () => {
    const earlier = { input: ["question"], output: ["kind"], metadata: [] };
    const warningsOf = async (top) => (await read("a.csv", `${top}\nlost parcel,complaint\n`, { earlier })).warnings;
    expect(await warningsOf("reset my password,kind")).toContainEqual(DOUBT);
    expect(await warningsOf("question,kind")).not.toContainEqual(DOUBT);
  });

  test("must fit the names", async () => {
    await expect(read("a.tsv", tsv, {}, { columns: ["q"] })).rejects.toThrow("2 cells, but the option columns has 1");
    await expect(read("a.jsonl", "{}", {}, { columns: ["q"] })).rejects.toThrow("The option columns is for .csv");
  });

  test.each([
    [{ output: ["4"] }, {}],
    [{}, { header: true }],
  ])("has one where the user says so: %j %j", async (keys, options) => {
    expect((await read("a.tsv", tsv, keys, options)).examples).toHaveLength(1);
  });
});

test.each([
  "Report,May 2024\nword,kind,answer\ncat,noun,1\ndog,noun,2\n",
  "Report,May,\n,,\nword,kind,answer\ncat,noun,1\ndog,noun,2\n",
  "Exported:,2024-05-01\ntext,answer\ncat,1\ndog,2\n",
])("a title that fills two cells is passed over: %j", async (content) => {
  expect((await read("a.csv", content)).examples.map(({ output }) => output)).toEqual([
    { answer: "1" },
    { answer: "2" },
  ]);
});

test("a header's second row is warned of", async () => {
  const { warnings } = await read("a.csv", "Input,Output\nquestion,answer\nIs it free?,yes\n");
  expect(warnings).toEqual([expect.stringMatching(/^Line 2 was read as an example.*header one row/)]);
});

test.each(["id", "No.", "#", "Question ID", "qid", "task_id", "sampleId", "Q#"])(
  "a column %s that becomes an input by default is warned of",
  async (id) => {
    const content = `${id},question,answer\n1,Is it free?,yes\n`;
    expect((await read("a.csv", content)).warnings).toEqual([expect.stringContaining(`"${id}" is part of the input`)]);
    expect((await read("a.csv", content, { id })).warnings).toEqual([]);
    expect((await read("a.csv", content, { input: [id, "question"], output: ["answer"] })).warnings).toEqual([]);
  },
);

describe("a row that only repeats the header", () => {
  const joined = "q,answer\na,1\n\uFEFFq,answer\nq,2\nq,answer\n";

  test.each([
    ["a.csv", joined, "Line 3"],
    ["a.xlsx", workbookOf(Papa.parse(joined.trim()).data), "Row 3"],
  ])("is left out of %s, with one warning", async (name, content, place) => {
    const { examples, warnings } = await read(name, content, {}, { header: true });
    expect(examples.map(({ input, output }) => input.q + output.answer)).toEqual(["a1", "q2"]);
    expect(warnings).toEqual([`${place} only repeats the columns' names. Every such row was left out.`]);
  });

  test("stays in a file that is read literally", async () => {
    expect((await read("a.csv", joined, {}, { isLiteral: true })).examples).toHaveLength(4);
  });
});

test.each([',"a, b"', ', "a, b"'])(
  "a quoted cell stays whole where a space follows the other commas: %s",
  async (cell) => {
    const { examples } = await read("a.csv", `answer, q\none, plain\ntwo${cell}\n`);
    expect(examples[1]).toMatchObject({ input: { q: "a, b" }, output: { answer: "two" } });
  },
);
