import type { ReactElement } from 'react';
import { SelectField } from '@/components/select-field';
import { Switch } from '@/components/switch';
import { useTranslator } from '@/i18n/translator';
import { controlsMessages } from '../../messages/controls';
import { namesMessages } from '../../messages/names';
import { ARROW_STYLES, type DisplayOptions } from '../../model/display-options';
import { useExperimentContext } from '../experiment-context';

const INTERVAL_OPTIONS = ['', '0.01', '0.02', '0.05', '0.1', '0.2', '0.25', '0.5', '1', '2', '5', '10', '60'];

export function DisplayControls(): ReactElement {
  const [t, names] = [useTranslator(controlsMessages), useTranslator(namesMessages)];
  const { config, display, updateDisplay, isReadoutVisible, formatter } = useExperimentContext();
  const renderSwitch = (
    key: Exclude<keyof DisplayOptions, 'arrowStyle' | 'intervalSeconds'>,
  ): ReactElement => (
    <Switch
      label={key === 'preview' || key === 'probe' ? names(key) : t(key)}
      checked={display[key]}
      onChange={(isChecked) => updateDisplay({ [key]: isChecked })}
    />
  );
  return (
    <>
      {isReadoutVisible('preview') && renderSwitch('preview')}
      {isReadoutVisible('vectors') && (
        <>
          {renderSwitch('velocity')}
          {renderSwitch('acceleration')}
          {renderSwitch('force')}
          <SelectField
            label={t('arrows')}
            value={display.arrowStyle}
            options={ARROW_STYLES}
            getLabel={t}
            onChange={(arrows) => updateDisplay({ arrowStyle: arrows })}
          />
          {renderSwitch('energy')}
        </>
      )}
      {renderSwitch('strobe')}
      <SelectField
        label={t('interval')}
        value={String(display.intervalSeconds ?? '')}
        options={INTERVAL_OPTIONS}
        getLabel={(seconds) => (seconds ? formatter.formatInput(Number(seconds), 's') : t('automatic'))}
        onChange={(seconds) => updateDisplay({ intervalSeconds: Number(seconds) || null })}
      />
      {config.air === 1 && renderSwitch('vacuumPath')}
      {isReadoutVisible('probe') && renderSwitch('probe')}
      {renderSwitch('tape')}
      {renderSwitch('heightTone')}
    </>
  );
}
