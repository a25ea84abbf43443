import { useState, type KeyboardEvent, type ReactElement } from 'react';
import { useKeyName } from '@/hooks/use-key-name';
import { commonMessages } from '@/i18n/messages/common';
import { useTranslator } from '@/i18n/translator';
import {
  KEY_BINDINGS,
  parseBinding,
  DEFAULT_KEY_MAP,
  isReservedKey,
  rebindKey,
  type KeyBinding,
} from '@/input/keyboard';
import { setSetting, useSetting } from '@/stores/settings';
import { settingsMessages } from './messages/settings';

export function KeyBindingsSection(): ReactElement {
  const [t, tCommon, getKeyName, keys] = [
    useTranslator(settingsMessages),
    useTranslator(commonMessages),
    useKeyName(),
    useSetting('keys'),
  ];
  const [capture, setCapture] = useState<{ binding: KeyBinding; isRejected?: boolean } | null>(null);

  function getBindingLabel(binding: KeyBinding): string {
    const { control } = parseBinding(binding);
    if (control === 'alt' || control === 'pause' || control === 'restart') return t(control);
    return tCommon(control === 'fast' ? 'fastForward' : control);
  }

  function handleKeyDown(event: KeyboardEvent, binding: KeyBinding): void {
    if (capture?.binding !== binding || event.repeat) return;
    if (event.code === 'Escape') return setCapture(null);
    if (isReservedKey(event.code)) return setCapture({ binding, isRejected: true });
    event.preventDefault();
    setSetting('keys', rebindKey(keys, binding, event.code));
    setCapture(null);
  }

  return (
    <section className="card stack">
      <h2>{t('keys')}</h2>
      <p className="text-muted">{t('keysHelp')}</p>
      {(['firstPlayer', 'secondPlayer'] as const).map((heading, playerIndex) => (
        <fieldset key={heading} className="parameters-form key-grid">
          <legend>{t(heading)}</legend>
          {KEY_BINDINGS.filter((binding) => parseBinding(binding).player === playerIndex).map((binding) => (
            <button
              key={binding}
              type="button"
              className="button"
              aria-pressed={capture?.binding === binding}
              onClick={() => setCapture({ binding })}
              onKeyDown={(event) => handleKeyDown(event, binding)}
              onBlur={() => setCapture(null)}
            >
              {getBindingLabel(binding)}{' '}
              {capture?.binding === binding ? (
                <small>{t('pressKey')}</small>
              ) : (
                <kbd>{getKeyName(keys[binding])}</kbd>
              )}
            </button>
          ))}
        </fieldset>
      ))}
      {capture?.isRejected && (
        <p className="error-message" role="alert">
          {t('reservedKey')}
        </p>
      )}
      <div className="row">
        <button type="button" className="button" onClick={() => setSetting('keys', DEFAULT_KEY_MAP)}>
          {t('resetKeys')}
        </button>
      </div>
    </section>
  );
}
