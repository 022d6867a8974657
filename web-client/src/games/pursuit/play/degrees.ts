import type { CheckView } from "../../../net/types";
import type { Tone } from "../../../ui";

export type Degree = NonNullable<CheckView["degree"]>;

/** Best first. */
export const DEGREES: Record<Degree, { name: string; short: string; worth: string; tone: Tone }> = {
  critical_success: { name: "Critical success", short: "Critical", worth: "+2", tone: "good" },
  success: { name: "Success", short: "Success", worth: "+1", tone: "accent" },
  failure: { name: "Failure", short: "Failure", worth: "0", tone: "plain" },
  critical_failure: { name: "Critical failure", short: "Crit. fail", worth: "−1", tone: "bad" },
};
