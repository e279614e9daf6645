import { weighted } from "./deeds.ts";

const isPost = ({ method, path }) => method === "POST" && /^\/(channels|webhooks)/.test(path);
const REQUESTS = [
  () => true,
  isPost,
  isPost,
  ({ method }) => method === "PATCH",
  ({ path }) => path.startsWith("/interactions"),
];
const FAILURES = [{ status: 503 }, { drop: "close" }, { drop: "reset" }];

const threadsOf = (guild) => [...guild.channels].filter(({ parent }) => parent);

export function loseChannel({ seen, club }, channels, at) {
  channels[at].delete();
  channels[at] = club.guild.addChannel({ name: "games" });
  seen.count("deleted channels");
}

/** What goes wrong. Each may give a function that puts it right. */
export function mishaps(stage, { below, pick }, channels, { downtimes, restores }) {
  const { seen, club } = stage;
  const { discord, guild } = club;
  const downtime = () => pick(downtimes);
  function fault() {
    const fits = pick(REQUESTS);
    const when = (request) => request.method !== "GET" && !stage.isDead() && fits(request);
    return { ...pick(FAILURES), when, afterApplying: below(3) === 0 };
  }
  const pings = (request) => isPost(request) && request.body.allowed_mentions.users.length > 0;

  return weighted([
    [4, () => discord.fail(fault())],
    [3, () => discord.failNext({ ...fault(), times: 1 + below(5) })],
    [1, () => discord.fail({ status: 403, when: (request) => !stage.isDead() && pings(request) })],
    [
      // A deaf gateway is found out only in real time.
      stage.sharded ? 0 : 1,
      () => {
        discord.deafen();
        seen.deaf = true;
        const spell = { from: club.clock.now() };
        seen.deafSpells.push(spell);
        seen.count("deaf spells");
        return () => {
          spell.to = club.clock.now();
          discord.recover();
          seen.deaf = false;
        };
      },
    ],
    [1, () => stage.restart(downtime())],
    [restores, () => stage.restore(downtime())],
    [
      3,
      () =>
        stage.killAtNextRequest({
          when: pick(REQUESTS),
          afterApplying: below(2) === 0,
          downtime: downtime(),
        }),
    ],
    [
      2,
      () => {
        const message = pick(pick(channels).messages.slice(-5));
        if (!message) return;
        discord.deleteMessage(message);
        seen.count("deleted messages");
      },
    ],
    [
      1,
      () => {
        const thread = threadsOf(guild).at(-1);
        if (thread && below(2)) return void thread.delete();
        loseChannel(stage, channels, below(3) ? 1 : 0);
      },
    ],
  ]);
}
