import { expect, test } from "vitest";
import { merged } from "./mergedNotes";

test("her new lines follow those of the other screen, and nothing is said twice", () => {
  expect(merged("He lies\nKit owes 50", "He lies", "He lies\nVex saw it")).toBe(
    "He lies\nVex saw it\nKit owes 50",
  );
});

test("a line that she changed is kept beside the other screen's", () => {
  expect(merged("Owes 60", "Owes 50", "Owes 70")).toBe("Owes 70\nOwes 60");
});

test("the next scene's notes gain only what she added to the last one's", () => {
  expect(merged("He lies\n\nOne\n\nTwo", "He lies", "")).toBe("One\n\nTwo");
});
