import { Plus, Trash2, Undo2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { IconButton } from '@/components/icon-button';
import { SelectField } from '@/components/select-field';
import { suppressRepeatClicks } from '@/components/suppress-repeat-clicks';
import { useTranslator } from '@/i18n/translator';
import { controlsMessages } from '../../messages/controls';
import { namesMessages } from '../../messages/names';
import {
  MAX_EXTRA_SHOT_COUNT,
  EXPERIMENT_PARAMETERS,
  SHOT_LETTERS,
  type ExtraShotConfig,
} from '../../model/config';
import { OBJECT_IDS } from '../../model/objects';
import { roundToPrecision } from '../../model/units';
import { useExperimentContext } from '../experiment-context';
import { UnitField } from './fields';

interface IndexedExtra {
  extra: ExtraShotConfig;
  index: number;
}

function ExtraShotFields({
  extra,
  index,
  onRemove,
}: IndexedExtra & { onRemove(this: void): void }): ReactElement {
  const [t, names] = [useTranslator(controlsMessages), useTranslator(namesMessages)];
  const { config, updateConfig } = useExperimentContext();
  const letter = SHOT_LETTERS.charAt(index + 1);
  const updateExtra = (changes: Partial<ExtraShotConfig>): void =>
    updateConfig({ extras: config.extras.with(index, { ...extra, ...changes }) });
  return (
    <div className="experiment-extra-shot" role="group" aria-label={t('shot', { letter })}>
      <div className="row">
        <SelectField
          label={t('shot', { letter })}
          value={extra.object ?? 'same'}
          options={['same' as const, ...OBJECT_IDS]}
          getLabel={(id) => (id === 'same' ? t(id) : names(id))}
          onChange={(id) => updateExtra({ object: id === 'same' ? null : id })}
        />
        <IconButton label={t('remove', { letter })} icon={Trash2} onClick={onRemove} />
      </div>
      {(['speed', 'angle'] as const).map((key) => (
        <UnitField
          key={key}
          parameter={EXPERIMENT_PARAMETERS[key]}
          name={`${names(key)} ${letter}`}
          value={extra[key]}
          onChange={(value) => updateExtra({ [key]: value })}
        />
      ))}
    </div>
  );
}

export function ExtraShotControls(): ReactElement {
  const t = useTranslator(controlsMessages);
  const { config, updateConfig } = useExperimentContext();
  const { extras, speed, angle } = config;
  const [undoStack, setUndoStack] = useState<readonly IndexedExtra[]>([]);
  const lastRemoved = undoStack.at(-1);

  function removeExtra(extra: ExtraShotConfig, index: number): void {
    suppressRepeatClicks();
    setUndoStack([...undoStack, { extra, index }]);
    updateConfig({ extras: extras.toSpliced(index, 1) });
  }

  function restoreExtra({ extra, index }: IndexedExtra): void {
    setUndoStack(undoStack.slice(0, -1));
    updateConfig({ extras: extras.toSpliced(index, 0, extra) });
  }

  // Complementary angles have equal ranges, which makes them the standard comparison.
  const comparisonAngle = angle > 0 && angle !== 45 ? roundToPrecision(90 - angle, 12) : 60;
  const renderAddButton = (label: string, extra: Omit<ExtraShotConfig, 'object'>): ReactElement => (
    <button
      type="button"
      className="button"
      disabled={extras.length === MAX_EXTRA_SHOT_COUNT}
      onClick={() => updateConfig({ extras: [...extras, { ...extra, object: null }] })}
    >
      <Plus />
      {label}
    </button>
  );
  return (
    <>
      {extras.map((extra, index) => (
        <ExtraShotFields key={index} extra={extra} index={index} onRemove={() => removeExtra(extra, index)} />
      ))}
      <div className="row experiment-button-row">
        {renderAddButton(t('addDropped'), { speed: 0, angle: 0 })}
        {renderAddButton(t('addFired'), { speed, angle: comparisonAngle })}
      </div>
      {lastRemoved && extras.length < MAX_EXTRA_SHOT_COUNT && (
        <button type="button" className="button ghost" onClick={() => restoreExtra(lastRemoved)}>
          <Undo2 />
          {t('undoRemove')}
        </button>
      )}
    </>
  );
}
