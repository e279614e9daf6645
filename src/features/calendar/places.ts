import type { Catalogue } from "../../i18n/languages.ts";

/** By zone: more names that find it. */
export type Places = Readonly<Record<string, string>>;

/**
 * The zones offered first in each language, and what its speakers call them. Intl knows every
 * country's zones, but takes 8 MB to name them and cannot say which is the main one.
 */
export const PLACES: Readonly<Record<string, Places>> & { readonly en: Places } = {
  en: {
    "America/New_York": "Eastern Time, Boston, Miami, Washington, USA, United States",
    "America/Chicago": "Central Time, Dallas, Houston, USA, United States",
    "America/Denver": "Mountain Time, USA, United States",
    "America/Los_Angeles": "Pacific Time, San Francisco, Seattle, USA, United States",
    "Europe/London": "London, UK, United Kingdom, Britain, England, Scotland, Wales",
    "Asia/Kolkata": "India, Delhi, Mumbai",
    "Australia/Sydney": "Canberra, Australia",
    "Pacific/Auckland": "New Zealand, Wellington",
    "America/Toronto": "Canada",
    "America/Vancouver": "Canada",
    "Australia/Perth": "Australia",
    "Europe/Dublin": "Ireland",
    "Europe/Berlin": "Germany",
    "Europe/Vienna": "Austria",
    "Europe/Zurich": "Switzerland",
    "Europe/Paris": "France",
    "Europe/Brussels": "Belgium",
    "Europe/Amsterdam": "Netherlands",
    "Europe/Rome": "Italy",
    "Europe/Madrid": "Spain",
    "Europe/Lisbon": "Portugal",
    "America/Mexico_City": "Mexico",
    "America/Tijuana": "Mexico",
    "America/Sao_Paulo": "Brazil",
    "America/Manaus": "Brazil",
    "Asia/Tokyo": "Japan",
    "Asia/Manila": "Philippines",
    "Africa/Johannesburg": "South Africa",
  },
  de: {
    "Europe/Berlin": "Deutschland, Hamburg, München, Köln",
    "Europe/Vienna": "Österreich, Wien",
    "Europe/Zurich": "Schweiz, Bern",
    "Europe/Luxembourg": "Luxemburg",
  },
  es: {
    "Europe/Madrid": "España, Barcelona",
    "Atlantic/Canary": "Canarias",
    "America/Mexico_City": "Ciudad de México, CDMX",
    "America/Bogota": "Colombia",
    "America/Lima": "Perú",
    "America/Santiago": "Chile, Santiago de Chile",
    "America/Buenos_Aires": "Argentina",
    "America/Caracas": "Venezuela",
    "America/Guayaquil": "Ecuador, Quito",
    "America/Montevideo": "Uruguay",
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
  ko: {
    "Asia/Seoul": "한국, 대한민국, 서울, 부산",
    "Asia/Tokyo": "일본, 도쿄",
    "America/Los_Angeles": "미국, 로스앤젤레스",
    "America/New_York": "미국, 뉴욕",
    "Australia/Sydney": "호주, 시드니",
    "Europe/London": "영국, 런던",
  },
  pt: {
    "America/Sao_Paulo": "Brasil, Brasília, Rio de Janeiro, Belo Horizonte",
    "America/Manaus": "Brasil, Amazonas",
    "America/Bahia": "Salvador",
    "Europe/Lisbon": "Lisboa",
    "Africa/Luanda": "Angola",
    "Africa/Maputo": "Moçambique",
  },
  ru: {
    "Europe/Moscow": "Москва, Россия, Санкт-Петербург, Казань, МСК",
    "Europe/Kaliningrad": "Калининград",
    "Europe/Samara": "Самара, Ижевск",
    "Asia/Yekaterinburg": "Екатеринбург, Челябинск, Уфа, Пермь",
    "Asia/Omsk": "Омск",
    "Asia/Novosibirsk": "Новосибирск",
    "Asia/Krasnoyarsk": "Красноярск",
    "Asia/Irkutsk": "Иркутск",
    "Asia/Yakutsk": "Якутск, Чита",
    "Asia/Vladivostok": "Владивосток, Хабаровск",
    "Europe/Minsk": "Минск, Беларусь",
    "Asia/Almaty": "Алматы, Астана, Казахстан",
    "Asia/Tashkent": "Ташкент, Узбекистан",
    "Asia/Bishkek": "Бишкек, Кыргызстан",
  },
};

/** A language that has none here is offered the English ones. */
export const placesIn = ({ code }: Catalogue) => PLACES[code] ?? PLACES.en;

/** These lead to a zone in the list, and are no name for it: most are in use in several. */
export const ABBREVIATED: Places = {
  "America/New_York": "ET, EST, EDT",
  "America/Chicago": "CT, CST, CDT",
  "America/Denver": "MT, MST, MDT",
  "America/Los_Angeles": "PT, PST, PDT",
  "America/Halifax": "AST, ADT",
  "America/Sao_Paulo": "BRT",
  "Europe/London": "GMT, BST",
  "Europe/Berlin": "CET, CEST, MEZ, MESZ",
  "Europe/Paris": "CET, CEST",
  "Europe/Madrid": "CET, CEST",
  "Asia/Kolkata": "IST",
  "Asia/Tokyo": "JST",
  "Asia/Seoul": "KST",
  "Australia/Sydney": "AEST, AEDT",
};
