import * as v from 'valibot';
import { Collection } from '@/storage/collection';
import type { Records } from '@/storage/records';
import { finiteNumberSchema, timestampSchema } from './schemas';
import { MAX_NAME_LENGTH } from './settings';

const TABLE_SIZE = 10;
/** Each kind has a separate table, so that an easier run never displaces a standard one. */
export const RUN_KINDS = ['standard', 'assisted', 'custom'] as const;
export type RunKind = (typeof RUN_KINDS)[number];

const schema = v.object({
  game: v.string(),
  mode: v.string(),
  kind: v.picklist(RUN_KINDS),
  level: v.pipe(v.number(), v.integer(), v.minValue(1)),
  score: finiteNumberSchema,
  name: v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH)),
  date: timestampSchema,
});

type ScoreEntry = v.InferOutput<typeof schema>;
type ScoreTableKey = Pick<ScoreEntry, 'game' | 'mode' | 'kind'>;
export type RankedScore = ScoreEntry & { id: string };

export const highScores = new Collection<ScoreEntry>({ name: 'scores', schema });

/** Sorts by descending score, then by ascending date. */
function rankScores(records: Records<ScoreEntry>, { game, mode, kind }: ScoreTableKey): RankedScore[] {
  return [...records]
    .filter(([, score]) => score.game === game && score.mode === mode && score.kind === kind)
    .map(([id, score]) => ({ ...score, id }))
    .toSorted((a, b) => b.score - a.score || a.date - b.date);
}

export function getTopScores(records: Records<ScoreEntry>, tableKey: ScoreTableKey): RankedScore[] {
  return rankScores(records, tableKey).slice(0, TABLE_SIZE);
}

/** Adds `score`, and returns its 1-based rank, or 0 if it is outside the top `TABLE_SIZE`. */
export function addScore(id: string, score: ScoreEntry): number {
  highScores.put(id, score);
  const rankedScores = rankScores(highScores.records, score);
  highScores.remove(rankedScores.slice(TABLE_SIZE).map((entry) => entry.id));
  return rankedScores.slice(0, TABLE_SIZE).findIndex((entry) => entry.id === id) + 1;
}
