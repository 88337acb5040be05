/** Who is calling. Every answer comes from the database as it is now, so a revoked key fails its very next request. */
import { timingSafeEqual } from "node:crypto";
import { isIPv4 } from "node:net";
import { AssayError } from "../../base/errors.ts";
import { perProcess, TRUSTED_ACTOR, type Actor, type Context, type Core } from "../context.ts";
import { hashToken } from "./tokens.ts";

/** What a request carries. A key wins over a session. */
export interface Credentials {
  key?: string | undefined;
  session?: string | undefined;
}

const ADMIN_KEY_ACTOR: Actor = { keyId: null, name: "admin", role: "ADMIN", projectId: null };

// Prepared statements on the bare pool: these run before every request.
const ANY_KEY = { name: "any-key", text: "select from api_key limit 1" };
const ACTOR_COLUMNS = `api_key.id as "keyId", name, role, project_id as "projectId"`;
const ACTOR_OF_KEY = {
  name: "actor-of-key",
  text: `select ${ACTOR_COLUMNS} from api_key where token_hash = $1 and revoked_at is null`,
};
const ACTOR_OF_SESSION = {
  name: "actor-of-session",
  text: `select ${ACTOR_COLUMNS} from session left join api_key on api_key.id = key_id
    where session.token_hash = $1 and expires_at > now() and revoked_at is null
      and (key_id is not null or admin_key_proof = $2)`,
};

/** Remembered once true: a revoked key keeps its row, so a server that has had a key always requires one. */
const keysOf = perProcess(() => ({ haveExisted: false }));

export function isLoopback(hostname: string): boolean {
  return ["localhost", "::1", "[::1]"].includes(hostname) || (isIPv4(hostname) && hostname.startsWith("127."));
}

/** Without asking the database: false may be out of date. */
export function isKnownToHaveKeys(core: Core): boolean {
  return core.settings.adminKey !== null || keysOf(core).haveExisted;
}

export async function hasKeys(core: Core): Promise<boolean> {
  if (!isKnownToHaveKeys(core) && (await core.db.pool.query(ANY_KEY)).rowCount === 1) keysOf(core).haveExisted = true;
  return isKnownToHaveKeys(core);
}

/** Whether the caller was let in because the server has no keys. */
export function isKeyless(ctx: Context): boolean {
  return ctx.actor.name === null;
}

export function adminKeyProof(core: Core, session: string): string | null {
  return core.settings.adminKey === null ? null : hashToken(session + core.settings.adminKey);
}

export async function actorOfKey(core: Core, key: string): Promise<Actor> {
  const { adminKey } = core.settings;
  const keyHash = hashToken(key);
  if (adminKey !== null && timingSafeEqual(Buffer.from(keyHash), Buffer.from(hashToken(adminKey)))) {
    return ADMIN_KEY_ACTOR;
  }
  const [actor] = (await core.db.pool.query<Actor>(ACTOR_OF_KEY, [keyHash])).rows;
  if (actor) return actor;
  throw new AssayError("UNAUTHENTICATED", "That key is unknown or has been revoked. Ask an admin for a new one.");
}

async function actorOfSession(core: Core, session: string): Promise<Actor> {
  const values = [hashToken(session), adminKeyProof(core, session)];
  const [actor] = (await core.db.pool.query<Actor>(ACTOR_OF_SESSION, values)).rows;
  if (actor) return actor.keyId === null ? ADMIN_KEY_ACTOR : actor;
  throw new AssayError("UNAUTHENTICATED", "Your session has ended. Sign in again.");
}

/** A server without keys ignores credentials: clients send whichever key their environment happens to hold. */
export async function authenticate(core: Core, { key, session }: Credentials): Promise<Actor> {
  if (!(await hasKeys(core)) && isLoopback(core.settings.host)) return TRUSTED_ACTOR;
  if (key) return actorOfKey(core, key);
  if (session) return actorOfSession(core, session);
  throw new AssayError(
    "UNAUTHENTICATED",
    'This server needs a key. Send it as "Authorization: Bearer KEY", set ASSAY_API_KEY for the assay command, ' +
      "or sign in on the server's front page.",
  );
}
