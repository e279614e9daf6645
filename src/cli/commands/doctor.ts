import { systemClock } from "../../runtime/system-clock.ts";
import { printable } from "../../terminal/typed.ts";
import { examine, SUBJECTS } from "../doctor/examine.ts";

const MARKS = { ok: "ok", warn: "warn", fault: "FAULT", skip: "skip" } as const;
const SKIPPED = { status: "skip", text: "Put right the fault above first." } as const;

/** `rochambeau doctor`. */
export async function doctor(): Promise<void> {
  const report = await examine(".", process.env, systemClock);
  for (const subject of SUBJECTS) {
    const { status, text } = report[subject] ?? SKIPPED;
    const line = printable(text.replace(/\s*\n\s*/g, " "));
    console.log(`${MARKS[status].padEnd(5)}  ${subject.padEnd(11)}  ${line}`);
    if (status === "fault") process.exitCode = 1;
  }
}
