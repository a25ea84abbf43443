import { useState, type ReactElement } from 'react';
import { useTranslator } from '@/i18n/translator';
import { controlsMessages } from '../../messages/controls';
import { EXPERIMENT_PARAMETERS, type TargetConfig } from '../../model/config';
import { runExperiment } from '../../model/experiment';
import { solveForTarget, type SolverUnknown } from '../../model/solver';
import { useExperimentContext } from '../experiment-context';

interface Solution {
  unknown: SolverUnknown;
  values: number[];
  /** The serialized config without `unknown`. The solution is stale once it changes. */
  inputKey: string;
}

/** Solves for the speed or the angles that hit `target`, and shows a button that applies each value. */
export function SolverControls({ target }: { target: TargetConfig }): ReactElement {
  const t = useTranslator(controlsMessages);
  const { config, updateConfig, isControlEnabled, formatter } = useExperimentContext();
  const [solution, setSolution] = useState<Solution | null>(null);
  const getInputKey = (unknown: SolverUnknown): string => JSON.stringify({ ...config, [unknown]: null });
  const handleSolve = (unknown: SolverUnknown): void =>
    setSolution({ unknown, values: solveForTarget(unknown, config, target), inputKey: getInputKey(unknown) });

  function renderValue(unknown: SolverUnknown, value: number): ReactElement {
    const text = formatter.formatResult(value, EXPERIMENT_PARAMETERS[unknown].unit);
    const { approach } = runExperiment({ ...config, [unknown]: value });
    if (!approach?.isHit) return <span key={value}>{t('blockedByWall', { value: text })}</span>;
    return (
      <button
        key={value}
        type="button"
        className="button"
        aria-pressed={config[unknown] === value}
        onClick={() => updateConfig({ [unknown]: value })}
      >
        {t('use', { value: text })}
      </button>
    );
  }

  function renderSolution({ unknown, values }: Solution): ReactElement[] | string {
    if (values.length > 0) return values.map((value) => renderValue(unknown, value));
    if (target.y < config.landing)
      return t('belowLanding', { landing: formatter.formatInput(config.landing, 'm') });
    if (unknown === 'angle') return t('noAngle');
    return target.falls
      ? t('anySpeed')
      : t('noSpeed', { maxSpeed: formatter.formatInput(EXPERIMENT_PARAMETERS.speed.max, 'm/s') });
  }

  return (
    <>
      <div className="row experiment-button-row">
        {(['speed', 'angle'] as const).filter(isControlEnabled).map((unknown) => (
          <button key={unknown} type="button" className="button" onClick={() => handleSolve(unknown)}>
            {t(unknown === 'speed' ? 'findSpeed' : 'findAngles')}
          </button>
        ))}
      </div>
      <output className="row experiment-button-row">
        {solution && solution.inputKey === getInputKey(solution.unknown) && renderSolution(solution)}
      </output>
    </>
  );
}
