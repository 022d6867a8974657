import { expect, test } from "vitest";
import { keyIn } from "./pastedKey";

test.each([
  "aB3_x-9",
  " “aB3_x-9” ",
  "http://localhost:8000/#/host?key=aB3_x-9",
  "http://localhost:8000/#/?host=aB3_x-9",
  "  Host's page:      http://localhost:8000/#/host?key=aB3_\r\nx-9\r\n",
  "Host's page: http://localhost:8000/#/host?key=aB3_x-9  Tables are in: C:\\Users",
])("the key is found in %j", (pasted) => {
  expect(keyIn(pasted)).toBe("aB3_x-9");
});
