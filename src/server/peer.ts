/** Which user of this machine is at the other end of a loopback connection. Only Linux says. */
import { readFile } from "node:fs/promises";
import { isIPv4, type Socket } from "node:net";
import { endianness, release } from "node:os";
import DataLoader from "dataloader";
import { getOrCreate } from "../base/maps.ts";

const ROOT = 0;

/** As the kernel prints an address and port: hexadecimal, each four bytes of the address in the machine's own order. */
function kernelAddress(addressHex: string, port = 0): string {
  const bytes = Buffer.from(addressHex, "hex");
  if (endianness() === "LE") bytes.swap32();
  return `${bytes.toString("hex")}:${port.toString(16).padStart(4, "0")}`.toUpperCase();
}

/** The ways in which the client's socket may be listed. An IPv6 socket can connect to an IPv4 address. */
function namesOf({ remoteAddress = "", remotePort, localAddress = "", localPort }: Socket): string[] {
  const nameOf = (hexOf: (address: string) => string) =>
    ` ${kernelAddress(hexOf(remoteAddress), remotePort)} ${kernelAddress(hexOf(localAddress), localPort)} `;
  if (remoteAddress === "::1") return [nameOf(() => "1".padStart(32, "0"))];
  if (!isIPv4(remoteAddress)) return [];
  const hexOf = (address: string) => Buffer.from(address.split(".").map(Number)).toString("hex");
  return [nameOf(hexOf), nameOf((address) => `ffff${hexOf(address)}`.padStart(32, "0"))];
}

/** Null where it is not listed. A socket that its program has closed is listed as root's, with no inode. */
function ownerIn(table: string, names: readonly string[]): number | null {
  for (const name of names) {
    const at = table.indexOf(name);
    if (at === -1) continue;
    const [, , , , uid, , inode] = table.slice(at + name.length, table.indexOf("\n", at)).split(/ +/);
    if (inode !== "0") return Number(uid);
  }
  return null;
}

async function readOwners(sockets: readonly string[][]): Promise<(number | null)[]> {
  let owners = sockets.map((): number | null => null);
  // A table that changes while it is read may skip a line, so each is read twice before a socket counts as unlisted.
  for (const name of ["tcp", "tcp6", "tcp", "tcp6"]) {
    if (!owners.includes(null)) break;
    const table = await readFile(`/proc/net/${name}`, "latin1").catch(() => "");
    owners = sockets.map((names, at) => owners[at] ?? ownerIn(table, names));
  }
  return owners;
}

/** The table lists every connection of the machine, so sockets that arrive during one read share the next. */
let reading: Promise<unknown> = Promise.resolve();
const owners = new DataLoader((sockets: readonly string[][]) => (reading = readOwners(sockets)), {
  cache: false,
  batchScheduleFn: (dispatch) => setImmediate(() => void reading.then(dispatch)),
});

async function checkPeer(socket: Socket): Promise<boolean> {
  const uid = await owners.load(namesOf(socket));
  // Under WSL, a program of Windows has no socket that Linux can see.
  if (uid === null) return /microsoft/i.test(release());
  return uid === ROOT || uid === process.geteuid?.();
}

const checked = new WeakMap<Socket, Promise<boolean>>();

/** Whether the connection comes from the server's own user or from root. True where the system does not say. */
export async function isOwnUser(socket: Socket): Promise<boolean> {
  return process.platform !== "linux" || getOrCreate(checked, socket, () => checkPeer(socket));
}
