import type { ReactElement, ReactNode } from 'react';
import { ParametersForm } from '@/components/parameters-form';
import { resolveValues, filterRuleParameters, type ParameterValues } from '@/engine/parameters';
import { commonMessages } from '@/i18n/messages/common';
import { useLanguage } from '@/i18n/language';
import { useTranslator } from '@/i18n/translator';
import { hasCustomRules, type ActiveGame } from './loaded-game';
import { playMessages } from './messages/play';
import { useRunConfig } from './session-hooks';

interface RulesPanelProps extends ActiveGame {
  /** Changes that apply from the next run. */
  pendingValues?: ParameterValues;
  /** Rendered below the sliders. */
  children?: ReactNode;
  /** If omitted, the rules are read-only. */
  onChange?(this: void, values: ParameterValues): void;
}

export function RulesPanel({
  pendingValues,
  children,
  onChange,
  ...activeGame
}: RulesPanelProps): ReactElement {
  const { module, session } = activeGame;
  const [t, tCommon, language, config] = [
    useTranslator(playMessages),
    useTranslator(commonMessages),
    useLanguage(),
    useRunConfig(session),
  ];
  const { getParameterName, warning } = module.getInstructions(config, language);
  const parameters = filterRuleParameters(module.game.getParameters(config.mode, config.level));
  return (
    <>
      <ParametersForm
        legend={t('rules')}
        parameters={parameters}
        values={{ ...config.parameters, ...pendingValues }}
        getLabel={getParameterName}
        onChange={(key, value) => onChange?.({ [key]: value })}
        disabled={!onChange}
      />
      {children}
      {warning && (
        <p className="error-message" role="alert">
          {warning}
        </p>
      )}
      {hasCustomRules(activeGame, config) && (
        <div className="row">
          <p className="text-muted">
            <span className="tag">{tCommon('custom')}</span> {t('customHelp')}
          </p>
          {onChange && (
            <button type="button" className="button" onClick={() => onChange(resolveValues(parameters))}>
              {t('standardRules')}
            </button>
          )}
        </div>
      )}
    </>
  );
}
