import { expect, test } from "vitest";
import { hoursOf } from "./hours";

test("a day shift", () => {
  expect(hoursOf({ from: 8, to: 16 })).toBe(8);
});
