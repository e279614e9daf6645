import type { en } from "./en.ts";

export const ja: typeof en = {
  problems: {
    unread: (words) => `「${words}」を読み取れませんでした。`,
    "unknown-zone": (words) => `「${words}」がどのタイムゾーンか特定できません。`,
    "no-hour": "時刻が指定されていません。",
    "no-day": "日付を1つに特定できません。",
    "no-such-time": "その日付または時刻は存在しません。",
    "wrong-weekday": "日付と曜日が一致しません。",
    past: "その日時はすでに過ぎています。",
    "too-far": (days) => `${days}日より先の日時は指定できません。`,
    "date-order": "どちらが月でどちらが日か判断できません。",
    "which-week": "今週か来週か判断できません。",
    "half-of-day": "午前か午後か判断できません。",
    "delay-or-hour": "何時間後のことか、時刻のことか判断できません。",
    midnight: "その日の始まりの0時か、終わりの24時か判断できません。",
    "summer-time": "その略称は、当日の現地の時間（夏時間・標準時）と一致しません。",
    repeated: "その夜は時計が戻るため、その時刻は2回あります。",
    skipped: "その夜は時計が進むため、その時刻は存在しません。",
    "which-night": "今夜のことか、次の夜のことか判断できません。",
  },
  examples: ["金曜 20時", "明日の午後8時半", "2時間後"],
  examplesWithZone: ["金曜 20時 UTC+9", "金曜 20時 Asia/Tokyo"],
  forExample: "たとえば次のように入力してください。",
  ifYouMean: "希望の日時を、次のように省略せず入力してください。",
  tryThis: (cause, example) => `${cause}例：${example}`,
  setting: {
    about: "日時の入力とシーズンに使うタイムゾーン。都市名で検索できます。初期値はUTC",
    line: (zone, time) => `タイムゾーン：**${zone}**（現地時刻：${time}）`,
    noMatch: "該当するタイムゾーンがありません。「東京」など、近くの大都市を入力してください。",
  },
  refusals: {
    "needs-repeat":
      "毎週の日時が指定されています。毎週開催するには `repeat:weekly` を追加してください。1回だけなら `at:金曜 20時` のように指定してください。",
    "unknown-zone": (typed, example) =>
      `「${typed}」というタイムゾーンは見つかりません。近くの大都市を入力して一覧から選ぶか、\`${example}\` のような名前を指定してください。\`UTC\` で初期値に戻ります。`,
  },
};
