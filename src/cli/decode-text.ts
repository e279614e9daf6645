import { isUtf8 } from "node:buffer";

/** Decodes UTF-8, or the UTF-16 that Notepad and PowerShell write. A byte-order mark is dropped. */
export function decodeText(bytes: Uint8Array): string {
  // Streaming avoids a shortcut in some Node releases that reads windows-1252 as Latin-1.
  const decoder = new TextDecoder(encodingOf(bytes));
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  if (bytes[0] === 0xef && bytes[1] === 0xbb) return "utf-8";
  // With no mark, UTF-16 shows in the zero that is half of every ASCII character.
  const start = bytes.subarray(0, 32);
  const zerosAt = (parity: number) =>
    start.filter((byte, place) => byte === 0 && place % 2 === parity).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (Math.abs(odd - even) > start.length / 8) return odd > even ? "utf-16le" : "utf-16be";
  // What older Windows editors call "ANSI".
  return isUtf8(bytes) ? "utf-8" : "windows-1252";
}
