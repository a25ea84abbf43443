import type { Collection } from '@/storage/collection';
import { dailyResults } from '@/stores/daily-results';
import { savedParameters } from '@/stores/saved-parameters';
import { submissions, lessons, studentAnswers } from '@/features/lessons/model/collections';
import { notebook } from '@/features/lab/notebook-store';
import { achievements, levelProgress } from '@/stores/progress';
import { highScores } from '@/stores/scores';
import { settingsCollection } from '@/stores/settings';
import { savedRuns } from '@/stores/saved-runs';

/** Every collection in a backup. A collection with `remapIncoming` must follow those it refers to. */
export const BACKUP_COLLECTIONS = [
  highScores,
  levelProgress,
  achievements,
  lessons,
  studentAnswers,
  submissions,
  dailyResults,
  settingsCollection,
  notebook,
  savedParameters,
  savedRuns,
] as unknown as readonly Collection<unknown>[];
