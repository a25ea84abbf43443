import { MAX_SEED } from '@/engine/random';
import { createId } from '@/storage/records';
import { LESSON_LIMITS, type Lesson, type LessonStep } from '../model/lesson-schema';
import { getDefaultTolerance } from '../tasks/task';
import { formatLessonTitle } from '../components/format';
import { addLesson } from './lesson-revisions';
import { teacherMessages } from './messages/teacher';

export function createStep(configQuery: string, questionType: LessonStep['questionType']): LessonStep {
  return {
    question: '',
    explanation: '',
    configQuery,
    questionType,
    tolerance: getDefaultTolerance(questionType),
    isRandomized: true,
    unlockedControls: [],
    hiddenReadouts: [],
    variesLaunchHeight: true,
  };
}

export function createSeed(): number {
  return Math.floor(Math.random() * MAX_SEED);
}

/** Saves a copy of `lesson` with a new seed, and so its own variants and tag. Returns the copy's id. */
export function saveLessonCopy(lesson: Lesson, language: string): string {
  const id = createId();
  const title = teacherMessages(language)('copyTitle', { title: formatLessonTitle(lesson, language) });
  addLesson(id, { ...lesson, title: title.slice(0, LESSON_LIMITS.title), seed: createSeed() });
  return id;
}
