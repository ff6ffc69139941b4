// Makes the index of a list under some kinds of step, and keeps the last few.

import type { Dictionary, ListMessage, Steps } from "wordladder";
import { english } from "wordladder/english";
import { read } from "wordladder/read";

import type { ListName } from "../address.js";

export const QUERY_MS = 5_000;
const INDEXING_MS = 60_000;
const KEPT_INDEXES = 3;
const SAMPLE_WORDS = 20;

export interface Source extends ListName {
  bytes: Blob;
  /** In milliseconds since 1970. A list that release 2.0 kept has none. */
  acceptedAt?: number;
}

export interface Preview {
  /** It comes from the bytes and the settings, so it is the same on every device. */
  id: string;
  size: number;
  sample: string[];
  notes: ListMessage[];
}

/** The last to be used comes last. */
const indexes = new Map<string, Dictionary>();

function keep(id: string, steps: Steps, words: Dictionary): Dictionary {
  const key = `${id} ${steps}`;
  indexes.delete(key);
  indexes.set(key, words);
  for (const old of [...indexes.keys()].slice(0, -KEPT_INDEXES)) indexes.delete(old);
  return words;
}

async function readList({ name, bytes, settings }: Source, steps: Steps): Promise<Dictionary> {
  return read(await bytes.arrayBuffer(), { ...settings, name, steps, timeoutMs: INDEXING_MS });
}

/** With no `source`, it is English. */
export async function wordsOf(source: Source | undefined, steps: Steps): Promise<Dictionary> {
  const id = source?.id ?? "";
  const kept = indexes.get(`${id} ${steps}`);
  return keep(
    id,
    steps,
    kept ?? (source ? await readList(source, steps) : english({ steps, normalize: true })),
  );
}

export async function preview({ source }: { source: Source }): Promise<Preview> {
  const words = await readList(source, "change");
  const id = await fingerprint(
    new Blob([source.bytes, source.name, JSON.stringify(source.settings)]),
  );
  keep(id, "change", words);
  const all = [...words];
  const gap = Math.ceil(all.length / SAMPLE_WORDS);
  return {
    id,
    size: words.size,
    sample: all.filter((_, at) => at % gap === 0),
    notes: words.noteDetails,
  };
}

/** The size and FNV-1a. The browser's own hashes are only for pages that are served over HTTPS. */
async function fingerprint(blob: Blob): Promise<string> {
  let hash = 0x811c9dc5;
  for (const byte of new Uint8Array(await blob.arrayBuffer()))
    hash = Math.imul(hash ^ byte, 0x01000193);
  return `${blob.size.toString(36)}-${(hash >>> 0).toString(36)}`;
}
