import { refusalsIn } from "../../../discord/refusal.ts";
import { translated } from "../../../i18n/languages.ts";
import { de } from "./de.ts";
import { en } from "./en.ts";
import { es } from "./es.ts";
import { fr } from "./fr.ts";
import { ja } from "./ja.ts";
import { pt } from "./pt.ts";

export const texts = translated({ en, de, es, fr, ja, pt });
export const refuse = refusalsIn(texts);
