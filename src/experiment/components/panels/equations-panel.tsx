import type { ReactElement } from 'react';
import { ScrollRegion } from '@/components/scroll-region';
import { useTranslator } from '@/i18n/translator';
import { solveFlight } from '@/physics/projectile';
import { namesMessages } from '../../messages/names';
import { panelsMessages } from '../../messages/panels';
import { createEquationSteps } from '../../model/equations';
import type { SolvedShot } from '../../model/experiment';
import { RESULT_UNITS, type ResultKey } from '../../model/results';
import { useExperimentContext } from '../experiment-context';

function isResultKey(topic: string): topic is ResultKey {
  return topic in RESULT_UNITS;
}

function Formula({ line }: { line: string }): ReactElement {
  return (
    <dd>
      {line.split(/_([a-z\d]+)/i).map((part, index) => (index % 2 ? <sub key={index}>{part}</sub> : part))}
    </dd>
  );
}

export function EquationsPanel({ shot }: { shot: SolvedShot }): ReactElement {
  const [t, names] = [useTranslator(panelsMessages), useTranslator(namesMessages)];
  const { formatter, isReadoutVisible } = useExperimentContext();
  const flight = shot.isBlocked ? solveFlight(shot.flight.launch) : shot.flight;
  const steps = createEquationSteps(flight, formatter).filter(
    ({ topic }) => !isResultKey(topic) || isReadoutVisible(topic),
  );
  return (
    <ScrollRegion className="experiment-equations" label={names('equations')}>
      <dl>
        {steps.map(({ topic, lines }) => (
          <div key={topic}>
            <dt>{isResultKey(topic) ? names(topic) : t(topic)}</dt>
            {lines.map((line, index) => (
              <Formula key={index} line={line} />
            ))}
          </div>
        ))}
      </dl>
      {flight.drag > 0 && <p className="text-muted">{t('noClosedForm')}</p>}
      {shot.isBlocked && <p className="text-muted">{t('withoutWall')}</p>}
    </ScrollRegion>
  );
}
