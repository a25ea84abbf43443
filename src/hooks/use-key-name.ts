import { useEffect, useState } from 'react';
import { commonMessages } from '@/i18n/messages/common';
import { useTranslator } from '@/i18n/translator';

type KeyboardLayoutMap = Pick<ReadonlyMap<string, string>, 'get'>;
/** Only Chromium implements `navigator.keyboard`. */
type NavigatorWithKeyboard = Navigator & { keyboard?: { getLayoutMap(): Promise<KeyboardLayoutMap> } };

const ARROW_SYMBOLS: Readonly<Record<string, string>> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
};

/** Returns a function that maps a key `code` to its label in the user's layout: KeyW is Z on AZERTY. */
export function useKeyName(): (code: string) => string {
  const t = useTranslator(commonMessages);
  const [layout, setLayout] = useState<KeyboardLayoutMap>();
  useEffect(() => {
    // An iframe may lack permission, in which case the US labels are used.
    (navigator as NavigatorWithKeyboard).keyboard?.getLayoutMap().then(setLayout, () => {});
  }, []);
  return (code) =>
    code === 'Space'
      ? t('space')
      : (ARROW_SYMBOLS[code] ?? layout?.get(code)?.toUpperCase() ?? code.replace(/^(Key|Digit)/, ''));
}
