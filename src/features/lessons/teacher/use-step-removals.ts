import { useState } from 'react';
import type { LessonStep } from '../model/lesson-schema';

export interface StepRemoval {
  step: LessonStep;
  index: number;
}

/** Outside React, so that the undo stack outlives the editor, which unmounts when another tab is selected. */
const removalsByLessonId = new Map<string, StepRemoval[]>();

/** The undo stack of the steps removed from the lesson `lessonId` since the page was loaded, and its setter. */
export function useStepRemovals(lessonId: string): [StepRemoval[], (removals: StepRemoval[]) => void] {
  const [removals, setRemovals] = useState(removalsByLessonId.get(lessonId) ?? []);
  function storeRemovals(nextRemovals: StepRemoval[]): void {
    removalsByLessonId.set(lessonId, nextRemovals);
    setRemovals(nextRemovals);
  }
  return [removals, storeRemovals];
}
