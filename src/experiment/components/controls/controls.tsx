import { ArrowUpFromDot, Copy, Crosshair, Earth, Ruler } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { shallow } from 'zustand/shallow';
import { MemoizedIcon } from '@/components/icon-button';
import { SelectField } from '@/components/select-field';
import { Switch } from '@/components/switch';
import { useTranslator } from '@/i18n/translator';
import { controlsMessages } from '../../messages/controls';
import { namesMessages } from '../../messages/names';
import { DEFAULT_EXPERIMENT_CONFIG, UNIT_SYSTEMS, type ExperimentConfig } from '../../model/config';
import type { ControlKey } from '../../model/restrictions';
import { useExperimentContext } from '../experiment-context';
import { FreezableProvider, useThrottledValue } from '../throttling';
import { AimControls } from './aim-controls';
import { DisplayControls } from './display-controls';
import { ExtraShotControls } from './extra-shot-controls';
import { LaunchField } from './fields';
import { TargetWallControls } from './target-wall-controls';
import { WorldControls } from './world-controls';

interface ControlSectionProps {
  title: string;
  icon: ReactNode;
  /** The section is omitted if all of these are locked, and starts open if any differs from its default. */
  controlKeys?: readonly ControlKey[];
  children: ReactNode;
}

/** A collapsible section. Its children render only while it is open, which keeps slider input cheap. */
function ControlSection({ title, icon, controlKeys, children }: ControlSectionProps): ReactElement | null {
  const { config, isControlEnabled } = useExperimentContext();
  const isModified = (key: ControlKey): boolean =>
    JSON.stringify(config[key]) !== JSON.stringify(DEFAULT_EXPERIMENT_CONFIG[key]);
  const [isInitiallyOpen] = useState(() => controlKeys?.filter(isControlEnabled).some(isModified) ?? false);
  const [isOpen, setIsOpen] = useState(isInitiallyOpen);
  if (controlKeys && !controlKeys.some(isControlEnabled)) return null;
  return (
    <details
      className="experiment-section"
      open={isInitiallyOpen}
      onToggle={(event) => setIsOpen(event.currentTarget.open)}
    >
      <summary>
        {icon}
        {title}
      </summary>
      {isOpen && <div>{children}</div>}
    </details>
  );
}

function isAimOnlyChange(previous: ExperimentConfig, next: ExperimentConfig): boolean {
  return shallow({ ...previous, speed: next.speed, angle: next.angle }, next);
}

interface ExperimentControlsProps {
  /** The Fire button and the results, rendered between the aim controls and the sections. */
  children: ReactNode;
  isConcealed: boolean;
}

export function ExperimentControls({ children, isConcealed }: ExperimentControlsProps): ReactElement {
  const [t, names] = [useTranslator(controlsMessages), useTranslator(namesMessages)];
  const experimentContext = useExperimentContext();
  const { config, updateConfig, isControlEnabled } = experimentContext;
  const throttledConfig = useThrottledValue(config, (previous) => isAimOnlyChange(previous, config));
  const [isComponentMode, setIsComponentMode] = useState(false);
  const isAimEnabled = isControlEnabled('speed') && isControlEnabled('angle');
  return (
    <>
      <AimControls isComponentMode={isComponentMode && isAimEnabled} />
      {children}
      <FreezableProvider value={experimentContext} isFrozen={throttledConfig !== config}>
        <div className="experiment-secondary">
          <ControlSection
            title={t('launch')}
            icon={<MemoizedIcon icon={ArrowUpFromDot} />}
            controlKeys={['height', 'landing']}
          >
            <LaunchField parameterKey="height" />
            <LaunchField parameterKey="landing" />
            {isAimEnabled && (
              <Switch label={t('byComponents')} checked={isComponentMode} onChange={setIsComponentMode} />
            )}
            <SelectField
              label={t('units')}
              value={config.units}
              options={UNIT_SYSTEMS}
              getLabel={t}
              onChange={(units) => updateConfig({ units })}
            />
          </ControlSection>
          <ControlSection
            title={t('world')}
            icon={<MemoizedIcon icon={Earth} />}
            controlKeys={['gravity', 'air', 'object', 'mass', 'diameter', 'cd', 'density', 'wind']}
          >
            <WorldControls />
          </ControlSection>
          <ControlSection
            title={t('targetAndWall')}
            icon={<MemoizedIcon icon={Crosshair} />}
            controlKeys={['target', 'wall']}
          >
            <TargetWallControls />
          </ControlSection>
          <ControlSection
            title={names('extras')}
            icon={<MemoizedIcon icon={Copy} />}
            controlKeys={['extras']}
          >
            <ExtraShotControls />
          </ControlSection>
          {!isConcealed && (
            <ControlSection title={t('display')} icon={<MemoizedIcon icon={Ruler} />}>
              <DisplayControls />
            </ControlSection>
          )}
        </div>
      </FreezableProvider>
    </>
  );
}
