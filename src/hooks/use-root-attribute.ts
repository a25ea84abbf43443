import { useLayoutEffect } from 'react';

/** Sets the attribute `name`, such as `data-route`, on the root element while the caller is mounted. */
export function useRootAttribute(name: string, value: string | boolean): void {
  useLayoutEffect(() => {
    document.documentElement.setAttribute(name, String(value));
    return () => document.documentElement.removeAttribute(name);
  }, [name, value]);
}
