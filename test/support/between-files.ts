/** Test files share a process and its modules, so that the server's code is loaded once and not for each. */
import { afterAll, vi } from "vitest";

afterAll(() => void vi.unstubAllEnvs());
