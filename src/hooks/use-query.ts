import { useMemo } from 'react';
import { useLocation } from 'react-router-dom';
import { getQueryValue } from '@/platform/url';
import { parseQuery } from '@/platform/link-repair';

export function useQuery(): URLSearchParams {
  const { search } = useLocation();
  return useMemo(() => parseQuery(search), [search]);
}

/** Whether the URL requests one screen without the site's header and footer. */
export function useIsEmbedded(): boolean {
  return getQueryValue(useQuery(), 'embed') === '1';
}
