// The rule is tested as a pure function: nothing here opens a connection.
import { expect, test } from "vitest";
import { isForbiddenAddress, leadsToForbiddenAddress } from "../../src/providers/addresses.ts";
import { checkBaseUrl } from "../../src/providers/endpoint.ts";

test.each([
  "169.254.169.254",
  "169.254.0.1",
  "100.100.100.200",
  "168.63.129.16",
  "fe80::1",
  "fe80::1%eth0",
  "[fd00:ec2::254]",
  "::ffff:169.254.169.254",
  "::ffff:a9fe:a9fe",
  "64:ff9b::a9fe:a9fe",
])("%s is forbidden", (address) => {
  expect(isForbiddenAddress(address)).toBe(true);
});

test.each([
  "127.0.0.1",
  "[::1]",
  "10.0.0.5",
  "192.168.1.2",
  "100.64.0.1",
  "169.253.255.255",
  "fd12::1",
  "example.test",
])("%s is allowed", (address) => {
  expect(isForbiddenAddress(address)).toBe(false);
});

test.each([
  [null, "needs one"],
  ["localhost:11434", "full http or https URL"],
  ["file:///v1", "full http or https URL"],
  ["https://me:hush@example.test/v1", "secret reference"],
  ["https://example.test/v1?api_key=hush", "secret reference"],
  ["https://example.test/v1/chat/completions", "only the start"],
  ["http://2852039166/v1", "link-local"],
])("the base URL %s is refused", (baseUrl, cause) => {
  const check = () => checkBaseUrl({ provider: "OPENAI_COMPATIBLE", baseUrl });
  expect(check).toThrow(cause);
  expect(check).not.toThrow("hush");
});

test.each([
  [true, "169.254.169.254", []],
  [true, "Metadata.Google.Internal.", null],
  [true, "example.test", ["10.0.0.5", "169.254.169.254"]],
  [false, "example.test", ["10.0.0.5"]],
  [false, "example.test", null],
])("it is %s that a proxy may not be asked for %s, which resolves to %j", async (isForbidden, host, addresses) => {
  const resolve = async () => addresses?.map((address) => ({ address })) ?? Promise.reject(new Error("ENOTFOUND"));
  expect(await leadsToForbiddenAddress(host, resolve)).toBe(isForbidden);
});
