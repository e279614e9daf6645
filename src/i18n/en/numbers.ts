import { numbersIn } from "../numbers.ts";

export const { number, plural, percent, chance } = numbersIn("en");
