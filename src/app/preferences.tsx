import { useLayoutEffect, useState, useSyncExternalStore, type ReactElement, type ReactNode } from 'react';
import { useReducedMotion } from '@/hooks/use-appearance';
import { useQuery } from '@/hooks/use-query';
import { LanguageContext, matchLanguage, type Language } from '@/i18n/language';
import { getQueryValue } from '@/platform/url';
import { useRecord } from '@/storage/hooks';
import { settingsCollection, useSetting } from '@/stores/settings';

function subscribeToBrowserLanguage(listener: () => void): () => void {
  addEventListener('languagechange', listener);
  return () => removeEventListener('languagechange', listener);
}

/** Precedence: the `lang` query key (kept until the user changes the setting), the setting, the browser. */
function useResolvedLanguage(): Language {
  const browserLanguage = useSyncExternalStore(
    subscribeToBrowserLanguage,
    () => matchLanguage(navigator.languages),
    () => undefined,
  );
  const languageSetting = useSetting('language');
  const languageRecord = useRecord(settingsCollection, 'language');
  const queryLanguage = matchLanguage([getQueryValue(useQuery(), 'lang') ?? '']);
  const [override, setOverride] = useState({ queryLanguage, languageRecord, language: queryLanguage });
  if (queryLanguage !== override.queryLanguage)
    setOverride({ queryLanguage, languageRecord, language: queryLanguage ?? override.language });
  else if (languageRecord !== override.languageRecord)
    setOverride({ queryLanguage, languageRecord, language: undefined });
  return override.language ?? (languageSetting === 'auto' ? (browserLanguage ?? 'en') : languageSetting);
}

/** Applies the language, theme and reduced-motion settings to the document. */
export function PreferencesProvider({ children }: { children: ReactNode }): ReactElement {
  const [language, theme, reducedMotion] = [useResolvedLanguage(), useSetting('theme'), useReducedMotion()];
  useLayoutEffect(() => {
    const htmlElement = document.documentElement;
    htmlElement.lang = language;
    htmlElement.dataset.theme = theme;
    htmlElement.dataset.reducedMotion = String(reducedMotion);
  }, [language, theme, reducedMotion]);
  return <LanguageContext value={language}>{children}</LanguageContext>;
}
