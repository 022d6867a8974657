import { expect, test } from "vitest";
import type { Reach } from "../../net/types";
import { causesFor, findingOf } from "./diagnosis";

const WIFI = { url: "http://192.168.1.5:8001/", adapter: "Wi-Fi", virtual: false };
const VBOX = { url: "http://192.168.56.1:8001/", adapter: "VirtualBox", virtual: true };
const AT_HOME = { loopback_only: false, addresses: [WIFI, VBOX], lan_url: WIFI.url, visited_at: null };
const reach = (changes = {}) => ({ ...AT_HOME, ...changes }) as Reach;

test.each([
  [{}, "No other device has reached"],
  [{ visited_at: Date.now() }, "Another device reached"],
  [{ loopback_only: true, addresses: [], lan_url: null }, "only on this computer"],
  [{ addresses: [], lan_url: null, visited_at: 1 }, "on no network"],
  [{ lan_url: VBOX.url }, "Choose another address"],
  [{ addresses: [VBOX], lan_url: VBOX.url }, "Join the phones’ Wi-Fi"],
])("the evidence is put into words: %j", (changes, said) => {
  expect(findingOf(reach(changes)).text).toContain(said);
});

test("the host's own system comes first, until another device has got through", () => {
  expect(causesFor({ system: "windows", reach: reach() })[0]?.title).toContain("public");
  expect(causesFor({ system: "linux", reach: reach() })[0]?.steps).toContain("8001/tcp");
  expect(causesFor({ system: "windows", reach: reach({ visited_at: 1 }) })[0]?.title).toContain(
    "mobile data",
  );
});
