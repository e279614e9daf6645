// A line for each language but English, named by its code.
export { de } from "./de.ts";
export { es } from "./es.ts";
export { fr } from "./fr.ts";
export { ja } from "./ja.ts";
export { pt } from "./pt.ts";
