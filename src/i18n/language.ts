import { createContext, use, type Context } from 'react';

/** The native name of each language. After adding one, the type checker lists the missing translations. */
export const LANGUAGE_NAMES = { en: 'English', ko: '한국어', de: 'Deutsch' } as const;

export type Language = keyof typeof LANGUAGE_NAMES;

export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as Language[];

/** Returns the first supported language in `tags`, which are BCP 47 tags such as "de-AT". */
export function matchLanguage(tags: readonly string[]): Language | undefined {
  return tags
    .map((tag) => LANGUAGES.find((language) => language === tag.toLowerCase().split('-')[0]))
    .find(Boolean);
}

export const LanguageContext: Context<Language> = createContext<Language>('en');

export function useLanguage(): Language {
  return use(LanguageContext);
}
