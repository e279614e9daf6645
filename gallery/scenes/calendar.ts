import type { Scenes } from "../stage.ts";

export const calendar: Scenes = {
  async timezone({ ann, command, typed, shoot }) {
    const set = (timezone: string) => command(ann, "rps-admin settings", { timezone });
    shoot("Settings, with a time zone", await set("sao paulo"));
    shoot("Refused: an unknown zone", await set(typed("Middle Earth", 100)));
  },

  async times({ ann, rps, typed, shoot }) {
    for (const [title, at] of Object.entries({
      "morning or evening": "Friday at 8",
      "which week": "next Sunday 8pm",
      "which midnight": "Friday midnight",
      "no hour": "Friday",
      "only partly understood": typed("Friday 8pm sharp", 100),
      "an unclear zone": "Friday 8pm CST",
      "the wrong weekday": "Friday 2027-01-09 20:00",
      "in the past": "yesterday 8pm",
      "too far ahead": "in 90 days at 8pm",
    })) {
      shoot(`Refused: ${title}`, await rps(ann, "tournament", { at }));
    }
  },
};
