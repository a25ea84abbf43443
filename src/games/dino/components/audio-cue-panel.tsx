import { Volume2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { Switch } from '@/components/switch';
import { useTranslator } from '@/i18n/translator';
import { playSound, resumeAudioContext } from '@/audio/synthesizer';
import { getSetting, setSetting, useSetting } from '@/stores/settings';
import { playMessages } from '../messages/play';
import { CUE_INTERVAL_SECONDS } from '../rules/step';
import { CUE_SOUNDS, LAST_BEAT_PLAYBACK_RATE } from '../sounds';

const CUE_LABELS = [
  ['hop', 'cueHop'],
  ['leap', 'cueLeap'],
  ['duck', 'cueDuck'],
  ['standUp', 'cueStandUp'],
] as const;

async function previewCue(cue: keyof typeof CUE_SOUNDS): Promise<void> {
  await resumeAudioContext();
  const volume = getSetting('volume') / 100;
  playSound(CUE_SOUNDS[cue], volume);
  if (cue !== 'standUp')
    setTimeout(
      () => playSound(CUE_SOUNDS[cue], volume, LAST_BEAT_PLAYBACK_RATE),
      1000 * CUE_INTERVAL_SECONDS,
    );
}

/** The audio cue switch, with a preview button for each cue. */
export function AudioCuePanel(): ReactElement {
  const t = useTranslator(playMessages);
  const isEnabled = useSetting('audioCues');
  return (
    <div className="dino-cues">
      <Switch
        label={t('cues')}
        checked={isEnabled}
        onChange={(checked) => setSetting('audioCues', checked)}
      />
      {isEnabled && (
        <>
          <p className="text-muted">{t('cueHelp')}</p>
          {CUE_LABELS.map(([cue, label]) => (
            <button key={cue} type="button" className="button" onClick={() => void previewCue(cue)}>
              <Volume2 aria-hidden /> {t(label)}
            </button>
          ))}
        </>
      )}
    </div>
  );
}
