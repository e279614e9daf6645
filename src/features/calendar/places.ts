import type { Catalogue } from "../../i18n/languages.ts";

/** By zone: more names that find it. */
export type Places = Readonly<Record<string, string>>;

/** The zones offered first in each language, and what its speakers call them. */
export const PLACES: Record<Catalogue["code"], Places> = {
  en: {
    "America/New_York": "Eastern Time, Boston, Miami, Washington",
    "America/Chicago": "Central Time, Dallas, Houston",
    "America/Denver": "Mountain Time",
    "America/Los_Angeles": "Pacific Time, San Francisco, Seattle",
    "Europe/London": "London, UK, United Kingdom",
    "Asia/Kolkata": "India, Delhi, Mumbai",
    "Australia/Sydney": "Canberra",
    "Pacific/Auckland": "New Zealand, Wellington",
  },
  de: {
    "Europe/Berlin": "Deutschland, Hamburg, München, Köln",
    "Europe/Vienna": "Österreich, Wien",
    "Europe/Zurich": "Schweiz, Bern",
    "Europe/Luxembourg": "Luxemburg",
  },
  es: {
    "Europe/Madrid": "Barcelona",
    "Atlantic/Canary": "Canarias",
    "America/Mexico_City": "Ciudad de México, CDMX",
    "America/Bogota": "Colombia",
    "America/Lima": "Perú",
    "America/Santiago": "Santiago de Chile",
    "America/Buenos_Aires": "Argentina",
    "America/New_York": "Nueva York",
  },
  fr: {
    "Europe/Paris": "Lyon, Marseille",
    "Europe/Brussels": "Belgique, Bruxelles",
    "Europe/Zurich": "Suisse, Genève",
    "America/Toronto": "Montréal, Québec",
    "Africa/Algiers": "Alger",
    "Europe/London": "Londres",
  },
  ja: {
    "Asia/Tokyo": "日本、東京、大阪",
    "Asia/Seoul": "韓国、ソウル",
    "Asia/Taipei": "台湾、台北",
    "America/Los_Angeles": "ロサンゼルス",
    "America/New_York": "ニューヨーク",
    "Europe/London": "ロンドン",
  },
  pt: {
    "America/Sao_Paulo": "Brasília, Rio de Janeiro, Belo Horizonte",
    "America/Manaus": "Amazonas",
    "America/Bahia": "Salvador",
    "Europe/Lisbon": "Lisboa",
    "Africa/Luanda": "Angola",
    "Africa/Maputo": "Moçambique",
  },
};
