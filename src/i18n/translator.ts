import { createTranslator } from 'use-intl/core';
import { useLanguage, type Language } from './language';

type MessageTable<Key extends string> = Readonly<Record<Key, string>>;
export type Translator<Key extends string = string> = (
  key: Key,
  values?: Record<string, string | number>,
) => string;

/** Returns the translator for `language`. */
export type MessageCatalog<Key extends string = string> = (language: string) => Translator<Key>;

export type MessageKey<Catalog> = Catalog extends MessageCatalog<infer Key> ? Key : never;

type MessagesByLanguage<Key extends string> = { en: MessageTable<Key> } & Record<
  Exclude<Language, 'en'>,
  MessageTable<NoInfer<Key>>
>;

/**
 * Defines a catalog of ICU messages. English defines the keys, and every other language must have them all.
 */
export function defineMessages<Key extends string>(
  messagesByLanguage: MessagesByLanguage<Key>,
): MessageCatalog<Key> {
  const translators = new Map<string, Translator<Key>>();
  return (locale) => {
    const translator =
      translators.get(locale) ??
      (createTranslator<Record<string, string>>({
        locale,
        messages: messagesByLanguage[locale as Language],
      }) as unknown as Translator<Key>);
    translators.set(locale, translator);
    return translator;
  };
}

export function useTranslator<Key extends string>(catalog: MessageCatalog<Key>): Translator<Key> {
  return catalog(useLanguage());
}
