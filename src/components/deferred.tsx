import { useEffect, useState, type ReactNode } from 'react';
import { commonMessages } from '@/i18n/messages/common';
import { useTranslator } from '@/i18n/translator';

/** Loads a value and caches it in `value`. */
interface CachedLoader<Value> {
  (): Promise<Value>;
  value?: Value;
}

export function createCachedLoader<Value>(load: () => Promise<Value>): CachedLoader<Value> {
  const loader: CachedLoader<Value> = async () => (loader.value ??= await load());
  return loader;
}

interface DeferredProps<Value> {
  load: CachedLoader<Value>;
  /** Renders nothing while loading or after a load error. */
  isOptional?: boolean;
  children(this: void, value: Value): ReactNode;
}

/** Renders `children` once `load` resolves. Suspense would delay each reveal by up to 300 ms. */
export function Deferred<Value>({ load, isOptional, children }: DeferredProps<Value>): ReactNode {
  const t = useTranslator(commonMessages);
  const [, setLoadedValue] = useState<Value>();
  const [error, setError] = useState<unknown>(null);
  const { value } = load;
  useEffect(() => {
    if (value === undefined) load().then((loaded) => setLoadedValue(() => loaded), setError);
  }, [load, value]);
  if (value !== undefined) return children(value);
  if (isOptional) return null;
  if (error) throw error;
  return <p className="page text-muted">{t('loading')}</p>;
}
