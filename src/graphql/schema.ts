import "./scalars.ts";
import "./node.ts";
import "./project.ts";
import "./api-key.ts";
import { builder } from "./builder.ts";
import { costLimits } from "./limits.ts";

export const schema = builder.toSchema({ complexity: costLimits });
