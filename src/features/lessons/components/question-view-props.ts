import type { ReactNode } from 'react';
import type { NumericAnswer } from '../tasks/answer';
import type { Grade } from '../tasks/grading';

export interface GradedAttempt extends Grade {
  answer: NumericAnswer;
}

/** The props of a view that shows a step's simulation. */
export interface QuestionViewProps<Scene> {
  scene: Scene;
  /** No answer has been submitted, so the view must not animate or show measurements. */
  isConcealed: boolean;
  /** The unsubmitted value in the answer field. */
  draft?: number;
  attempt?: GradedAttempt;
  /** Called when the attempt's animation has ended and feedback can be shown. */
  onLanded(this: void): void;
  /** The question card. */
  children: ReactNode;
  /** Rendered after the controls. */
  footer?: ReactNode;
}
