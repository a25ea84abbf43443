// Printed worksheets and result codes depend on each lesson's seed, config queries and question types. Only
// its messages may change.
import { hashString } from '@/engine/random';
import type { MessageCatalog } from '@/i18n/translator';
import { EXPERIMENT_PARAMETERS } from '@/experiment/model/config';
import type { Lesson, LessonStep } from '../model/lesson-schema';
import { createCollisionExploration, createCollisionPrediction } from '../collision/collision-tasks';
import { compileLesson, computeLessonTag } from '../tasks/flight-task';
import { getDefaultTolerance, type Assignment, type StepText } from '../tasks/task';
import { airResistanceMessages } from './messages/air-resistance';
import { droppedAndFiredMessages } from './messages/dropped-and-fired';
import { fallingTargetMessages } from './messages/falling-target';
import { otherWorldsMessages } from './messages/other-worlds';
import { rangeAndAngleMessages } from './messages/range-and-angle';
import { whyGamesGlitchMessages } from './messages/why-games-glitch';

export const BUILT_IN_LESSON_IDS = [
  'range-and-angle',
  'dropped-and-fired',
  'falling-target',
  'other-worlds',
  'air-resistance',
  'why-games-glitch',
] as const;

export type BuiltInLessonId = (typeof BUILT_IN_LESSON_IDS)[number];

type StepTemplate = Omit<LessonStep, keyof StepText>;

function createPredictionStep(
  questionType: LessonStep['questionType'],
  configQuery: string,
  tolerance = getDefaultTolerance(questionType),
): StepTemplate {
  return {
    questionType,
    configQuery,
    tolerance,
    isRandomized: true,
    unlockedControls: [],
    hiddenReadouts: ['solver'],
  };
}

function createExplorationStep(configQuery: string, ...unlockedControls: string[]): StepTemplate {
  return { ...createPredictionStep('explore', configQuery), unlockedControls };
}

const DROPPED_BALL_QUERY = 'speed2=0&angle2=0';

interface BuiltInLesson {
  /** Also has the keys `question<N>` and `explanation<N>` for each step number N. */
  messages: MessageCatalog<'title' | 'summary' | 'prerequisites' | 'procedure' | 'pitfalls' | 'discussion'>;
  durationMinutes: number;
  /** Undefined for the collision lesson, which does not use the projectile experiment. */
  stepTemplates?: StepTemplate[];
}

export const BUILT_IN_LESSONS: Readonly<Record<BuiltInLessonId, BuiltInLesson>> = {
  'range-and-angle': {
    messages: rangeAndAngleMessages,
    durationMinutes: 30,
    stepTemplates: [
      createExplorationStep('speed=20&angle=20', 'angle'),
      createPredictionStep('range', 'speed=20&angle=30'),
      createPredictionStep('angle', 'speed=22&angle=45&targetx=30&targety=0'),
      createPredictionStep('range', 'speed=25&angle=35&height=20'),
      createExplorationStep('speed=20&angle=45&height=20', 'angle', 'height'),
    ],
  },
  'dropped-and-fired': {
    messages: droppedAndFiredMessages,
    durationMinutes: 20,
    stepTemplates: [
      createPredictionStep('time', `speed=15&angle=0&height=25&${DROPPED_BALL_QUERY}`),
      createExplorationStep(`speed=15&angle=0&height=25&${DROPPED_BALL_QUERY}`, 'speed', 'angle'),
      createPredictionStep('range', `speed=3&angle=0&height=0.9&object=tennis&${DROPPED_BALL_QUERY}`),
      createPredictionStep('speed', `speed=20&angle=0&height=40&targetx=60&targety=0&${DROPPED_BALL_QUERY}`),
    ],
  },
  'falling-target': {
    messages: fallingTargetMessages,
    durationMinutes: 25,
    stepTemplates: [
      createPredictionStep('angle', 'speed=28&angle=30&targetx=30&targety=18&falls=1'),
      createExplorationStep('speed=25&angle=45&targetx=24&targety=24&falls=1', 'speed', 'gravity'),
      createPredictionStep('angle', 'speed=32&angle=30&height=8&targetx=40&targety=28&falls=1'),
      createPredictionStep('speed', 'speed=20&angle=50&targetx=30&targety=12'),
    ],
  },
  'other-worlds': {
    messages: otherWorldsMessages,
    durationMinutes: 25,
    stepTemplates: [
      createExplorationStep('speed=20&angle=45', 'gravity'),
      createPredictionStep('time', 'speed=20&angle=30&gravity=1.62&object=golf'),
      createPredictionStep('height', 'speed=14&angle=60&height=2&gravity=3.71&object=baseball'),
      createPredictionStep('speed', 'speed=30&angle=35&gravity=24.79&targetx=40&targety=0'),
    ],
  },
  'air-resistance': {
    messages: airResistanceMessages,
    durationMinutes: 25,
    stepTemplates: [
      createPredictionStep('range', 'speed=25&angle=35&object=football'),
      createPredictionStep('range', 'speed=25&angle=35&air=1&object=football', 15),
      createExplorationStep('speed=25&angle=45&air=1&object=basketball', 'speed', 'angle', 'object'),
      createPredictionStep('range', 'speed=25&angle=35&air=1&object=bowling', 10),
    ],
  },
  'why-games-glitch': { messages: whyGamesGlitchMessages, durationMinutes: 30 },
};

/** Maps each placeholder, such as `{speed}`, to itself, so that it can be replaced per variant later. */
const PLACEHOLDERS = Object.fromEntries(Object.keys(EXPERIMENT_PARAMETERS).map((key) => [key, `{${key}}`]));

function getStepText(id: BuiltInLessonId, stepNumber: number, language: string): StepText {
  const t = (BUILT_IN_LESSONS[id].messages as MessageCatalog)(language);
  return { question: t(`question${stepNumber}`, PLACEHOLDERS), explanation: t(`explanation${stepNumber}`) };
}

export function isBuiltInLessonId(id: string): id is BuiltInLessonId {
  return Object.hasOwn(BUILT_IN_LESSONS, id);
}

/**
 * Returns the lesson `id` in the editor's format, so that it can be copied. Undefined for the collision
 * lesson.
 */
export function createBuiltInLesson(id: BuiltInLessonId, language: string): Lesson | undefined {
  const { messages, stepTemplates } = BUILT_IN_LESSONS[id];
  const steps = stepTemplates?.map((template, index) => ({
    ...template,
    ...getStepText(id, index + 1, language),
  }));
  return steps && { title: messages(language)('title'), seed: hashString(id), steps };
}

export function createBuiltInAssignment(id: BuiltInLessonId, language: string): Assignment | number {
  const lesson = createBuiltInLesson(id, language);
  if (lesson) return compileLesson(lesson);
  const [title, seed] = [BUILT_IN_LESSONS[id].messages(language)('title'), hashString(id)];
  const tasks = [
    createCollisionExploration(getStepText(id, 1, language), {}),
    createCollisionPrediction(getStepText(id, 2, language), 'stride', seed),
    createCollisionPrediction(getStepText(id, 3, language), 'safeSpeed', seed),
    createCollisionPrediction(getStepText(id, 4, language), 'safeRate', seed),
    createCollisionExploration(getStepText(id, 5, language), { thickness: 40, bounce: 70 }),
  ];
  return { title, tag: computeLessonTag({ title, seed, steps: [] }), tasks };
}
