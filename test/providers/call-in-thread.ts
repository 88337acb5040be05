import { parentPort, workerData } from "node:worker_threads";
import { callFake } from "../support/model-calls.ts";

parentPort.postMessage(await callFake({ url: workerData }, "OPENAI_COMPATIBLE"));
