import type { ReactElement, ReactNode } from 'react';
import { useLanguage } from '@/i18n/language';
import { OBJECTS } from '@/experiment/model/objects';
import { GivenList } from '../components/given-list';
import { CollisionView } from '../collision/collision-view';
import type { LessonTask, TaskVariant } from '../tasks/task';
import { formatQuestion } from '../components/format';
import type { QuestionViewProps } from '../components/question-view-props';
import { FlightView } from './flight-view';
import { focusOnMount } from './focus-on-mount';

export interface LessonStepProps<Task> {
  task: Task;
  heading: string;
  nextLabel: string;
  onNext(this: void): void;
}

export function QuestionView({ scene, ...props }: QuestionViewProps<TaskVariant['scene']>): ReactElement {
  return scene.kind === 'flight' ? (
    <FlightView scene={scene} {...props} />
  ) : (
    <CollisionView scene={scene} {...props} />
  );
}

export function QuestionCard(props: {
  heading: string;
  task: LessonTask;
  variant: TaskVariant;
  children: ReactNode;
}): ReactElement {
  const { heading, task, variant, children } = props;
  const language = useLanguage();
  const { givens, scene } = variant;
  // In an exploration, omit each given that an unlocked control can change, since it would become stale.
  const editableControls =
    task.questionType === 'explore' && scene.kind === 'flight' ? scene.step.unlockedControls : [];
  const visibleGivens = givens.filter(
    ({ key }) =>
      !editableControls.some(
        (control) => key.startsWith(control) || (control === 'object' && key in OBJECTS.cannonball),
      ),
  );
  return (
    <section className="lesson-card card stack" aria-label={heading}>
      <h2 ref={focusOnMount} tabIndex={-1}>
        {heading}
      </h2>
      <p className="lesson-prose">{formatQuestion(task, givens, language)}</p>
      {visibleGivens.length > 0 && <GivenList givens={visibleGivens} />}
      {children}
    </section>
  );
}
