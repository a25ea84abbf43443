import { FastForward } from 'lucide-react';
import type { ReactElement } from 'react';
import { ParametersForm } from '@/components/parameters-form';
import { Switch } from '@/components/switch';
import { ActionButton } from '@/games/action-button';
import { useAimValues, useIsAutomated } from '@/hooks/use-session';
import { commonMessages } from '@/i18n/messages/common';
import { useLanguage } from '@/i18n/language';
import { useTranslator } from '@/i18n/translator';
import { setMeasureEnabled, useIsMeasureEnabled } from '@/stores/measure';
import type { ActiveGame } from './loaded-game';
import { playMessages } from './messages/play';
import { useAimParameters, useRunConfig } from './session-hooks';

/** The aim parameter sliders, which also follow drags and arrow keys, and the Fire button. */
export function AimPanel({ module, session }: ActiveGame): ReactElement | null {
  const [t, tCommon, language] = [useTranslator(playMessages), useTranslator(commonMessages), useLanguage()];
  const [values, config, showMeasurements] = [
    useAimValues(session),
    useRunConfig(session),
    useIsMeasureEnabled(),
  ];
  const parameters = useAimParameters(session);
  const isAutomated = useIsAutomated(session);
  if (!module.game.aimHandler) return null;
  return (
    <>
      <ParametersForm
        legend={t('aim')}
        parameters={parameters}
        values={values}
        getLabel={module.getInstructions(config, language).getParameterName}
        onChange={(key, value) => session.player.aim.setValues({ [key]: value })}
        disabled={isAutomated}
      />
      <div className="row fire-row">
        {!isAutomated && (
          <ActionButton session={session} action="fire" className="button primary large">
            {tCommon('fire')}
          </ActionButton>
        )}
        <ActionButton session={session} action="fast" className="button icon" label={tCommon('fastForward')}>
          <FastForward />
        </ActionButton>
      </div>
      <Switch label={tCommon('measure')} checked={showMeasurements} onChange={setMeasureEnabled} />
    </>
  );
}
