import type { Transaction } from "../../db/transaction.ts";
import { COLOURS, row } from "../../discord/controls.ts";
import type { Screen } from "../../discord/reply.ts";
import { paragraphs } from "../../discord/text.ts";
import type { Catalogue } from "../../i18n/languages.ts";
import { catalogueOn } from "../servers/language.ts";
import {
  closingLines,
  commonButtons,
  lobbyHome,
  lobbyRows,
  placeOf,
  timeLines,
  titlesBy,
} from "../tournaments/embed.ts";
import { type League, leagues } from "./league.ts";

export const label = (t: Catalogue) => t.league.name;

export const endingLines = async (_: Transaction, t: Catalogue, league: League) =>
  closingLines(t, league, "", league.ended?.why === "unplayed" && t.league.noTitle);

export const leagueScreen: Screen<League> = {
  table: leagues,
  command: "tournament",
  language: catalogueOn,
  home: (league) => (league.begun && !league.ended ? placeOf(league) : lobbyHome(league)),
  async render(tx, t, league) {
    const { begun, ended, series } = league;
    const lines = ended ? await endingLines(tx, t, league) : begun ? [] : timeLines(t, league);
    const description = paragraphs([titlesBy(label).tournamentTitle(t, league), ...lines]);
    const { join, leave, cancel } = commonButtons(t, league);
    const rows = begun ? [row(join, leave, cancel)] : lobbyRows(t, league, !series);
    return {
      message: { embeds: [{ description, color: COLOURS.trophy }], components: ended ? [] : rows },
    };
  },
};
