import { expect, it } from "vitest";
import { volumeWarning } from "../../src/db/sqlite/volume.ts";

const FILE = "/my bot/data/club.sqlite";
const ROOT = "600 500 0:50 / / rw,relatime master:1 - overlay overlay rw,lowerdir=/a,upperdir=/b";
const mount = (source, point, type = "ext4") =>
  `610 600 8:1 ${source} ${point.replace(" ", "\\040")} rw,relatime - ${type} /dev/sda1 rw`;
const named = (point) => mount("/var/lib/docker/volumes/bot/_data", point);
const warning = (mounts, markers = ["/.dockerenv"]) =>
  volumeWarning(FILE, { mountinfo: `${[ROOT, ...mounts].join("\n")}\n`, markers });

it.each([
  ["no mount", [], /on no volume.*will be lost.*at \/my bot\/data\.$/],
  ["a mount beside it", [named("/my bot/dat"), named("/my bot/data/backups")], /on no volume/],
  ["a tmpfs", [mount("/", "/my bot/data", "tmpfs")], /in memory/],
  ["a tmpfs over a volume", [named("/my bot"), mount("/", "/my bot", "tmpfs")], /in memory/],
  ["an emptyDir", [mount("/pods/1/volumes/kubernetes.io~empty-dir/x", "/my bot")], /emptyDir/],
  ["an unnamed volume", [mount(`/docker/volumes/${"a".repeat(64)}/_data`, "/my bot")], /no name/],
])("warns with %s", (_, mounts, words) => {
  expect(warning(mounts)).toMatch(words);
});

it.each([
  ["a named volume", [named("/my bot/data")]],
  ["a host's folder above it", [mount("/srv/bot", "/my bot")]],
  ["a volume in a tmpfs", [mount("/", "/my bot", "tmpfs"), named("/my bot/data")]],
])("is quiet with %s", (_, mounts) => {
  expect(warning(mounts)).toBeNull();
});

it("is quiet outside a container, or with nothing to go by", () => {
  expect(warning([], [])).toBeNull();
  expect(volumeWarning(FILE, { mountinfo: "", markers: ["DYNO"] })).toBeNull();
});
