import { existsSync, readFileSync } from 'node:fs';
import { recordSchema } from '../../src/engine/record.js';
import { playOf } from '../../src/engine/replay.js';

const FOLDER = new URL('../../../shared/records/', import.meta.url);

export const hasSharedRecords = existsSync(FOLDER);

interface SharedRecord {
  id: string;
  origin?: string;
  expect: { values: Record<string, number> };
}

export function sharedRecords(name: string): SharedRecord[] {
  const lines = readFileSync(new URL(`${name}.jsonl`, FOLDER), 'utf8').split('\n');
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}

export function playIn(json: unknown) {
  const play = playOf(recordSchema.parse(json));
  if (!play.ok) throw new Error(play.refusal.reason);
  return play.value;
}
