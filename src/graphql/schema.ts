import "./scalars.ts";
import "./node.ts";
import "./project.ts";
import { builder } from "./builder.ts";

export const schema = builder.toSchema();
