import './settings-page.css';
import type { ReactElement } from 'react';
import { SelectField } from '@/components/select-field';
import { SliderField } from '@/components/slider-field';
import { Switch } from '@/components/switch';
import type { ParameterDefinition } from '@/engine/parameters';
import type { Sound } from '@/engine/presentation';
import { usePageTitle } from '@/hooks/use-page-title';
import { commonMessages } from '@/i18n/messages/common';
import { LANGUAGE_NAMES, LANGUAGES } from '@/i18n/language';
import { useTranslator } from '@/i18n/translator';
import { playSound } from '@/audio/synthesizer';
import {
  DEFAULT_SETTINGS,
  MAX_NAME_LENGTH,
  setSetting,
  MIN_SPEED_PERCENT,
  useSetting,
} from '@/stores/settings';
import { BackupSection } from './backup-section';
import { KeyBindingsSection } from './key-bindings-section';
import { settingsMessages } from './messages/settings';

const VOLUME_PARAMETER: ParameterDefinition = {
  key: 'volume',
  unit: '%',
  min: 0,
  max: 100,
  step: 5,
  default: DEFAULT_SETTINGS.volume,
};
const MUSIC_VOLUME_PARAMETER: ParameterDefinition = {
  ...VOLUME_PARAMETER,
  key: 'musicVolume',
  default: DEFAULT_SETTINGS.musicVolume,
};
const SPEED_PARAMETER: ParameterDefinition = {
  key: 'speed',
  unit: '%',
  min: MIN_SPEED_PERCENT,
  max: 100,
  step: 5,
  default: DEFAULT_SETTINGS.speed,
};
const PREVIEW_SOUND: Sound = { frequency: 520, wave: 'triangle', releaseSeconds: 0.12 };

function handleVolumeChange(volume: number): void {
  setSetting('volume', volume);
  playSound(PREVIEW_SOUND, volume / 100);
}

function GeneralSection(): ReactElement {
  const t = useTranslator(settingsMessages);
  return (
    <section className="card stack">
      <h2>{t('general')}</h2>
      <SelectField
        label={t('language')}
        value={useSetting('language')}
        options={['auto', ...LANGUAGES]}
        getLabel={(option) => (option === 'auto' ? t('auto') : LANGUAGE_NAMES[option])}
        onChange={(language) => setSetting('language', language)}
      />
      <SelectField
        label={t('theme')}
        value={useSetting('theme')}
        options={['auto', 'light', 'dark']}
        getLabel={t}
        onChange={(theme) => setSetting('theme', theme)}
      />
      <SelectField
        label={t('motion')}
        value={useSetting('motion')}
        options={['auto', 'reduced', 'full']}
        getLabel={t}
        onChange={(motion) => setSetting('motion', motion)}
      />
      <SliderField
        parameter={VOLUME_PARAMETER}
        name={t('volume')}
        value={useSetting('volume')}
        onChange={handleVolumeChange}
      />
      <SliderField
        parameter={MUSIC_VOLUME_PARAMETER}
        name={t('music')}
        value={useSetting('musicVolume')}
        onChange={(volume) => setSetting('musicVolume', volume)}
      />
      <Switch
        label={t('vibration')}
        checked={useSetting('vibration')}
        onChange={(isOn) => setSetting('vibration', isOn)}
      />
      <label className="select-field">
        <b>{t('name')}</b>
        <input
          type="text"
          autoComplete="name"
          maxLength={MAX_NAME_LENGTH}
          value={useSetting('name')}
          onChange={(event) => setSetting('name', event.target.value)}
        />
      </label>
    </section>
  );
}

function AssistsSection(): ReactElement {
  const t = useTranslator(settingsMessages);
  return (
    <section className="card stack">
      <h2>{t('assists')}</h2>
      <p className="text-muted">{t('assistsHelp')}</p>
      <SliderField
        parameter={SPEED_PARAMETER}
        name={t('speed')}
        value={useSetting('speed')}
        onChange={(speed) => setSetting('speed', speed)}
      />
      <div>
        <Switch
          label={t('oneSwitch')}
          checked={useSetting('oneSwitch')}
          onChange={(isEnabled) => setSetting('oneSwitch', isEnabled)}
        />
        <p className="text-muted">{t('oneSwitchHelp')}</p>
      </div>
      <div>
        <Switch
          label={t('audioCues')}
          checked={useSetting('audioCues')}
          onChange={(isEnabled) => setSetting('audioCues', isEnabled)}
        />
        <p className="text-muted">{t('audioCuesHelp')}</p>
      </div>
    </section>
  );
}

export function SettingsPage(): ReactElement {
  const title = useTranslator(commonMessages)('settings');
  usePageTitle(title);
  return (
    <div className="page">
      <h1>{title}</h1>
      <div className="settings-sections">
        <GeneralSection />
        <AssistsSection />
        <KeyBindingsSection />
        <BackupSection />
      </div>
    </div>
  );
}
