import { readEnvironment, type Values } from "./env-file.ts";

/** This process's settings, unchecked. Warnings come first, as they may explain a refusal. */
export function loadValues(): Values {
  const { values, warnings } = readEnvironment(process.cwd(), process.env);
  for (const warning of warnings) console.error(warning);
  return values;
}
