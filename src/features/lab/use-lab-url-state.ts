import { useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import { NavigationType, useLocation, useNavigate, useNavigationType } from 'react-router-dom';
import type { ExperimentConfig } from '@/experiment/model/config';
import { parseConfigQuery, encodeConfigQuery, type ParsedConfigQuery } from '@/experiment/model/config-query';
import { useQuery } from '@/hooks/use-query';
import { useLanguage } from '@/i18n/language';
import { getQueryValue, formatRoute, type QueryValues } from '@/platform/url';
import { labRouteStore } from '@/stores/lab-route';

/** Browsers rate-limit history updates, so writes are debounced, on the leading and trailing edge. */
const URL_DEBOUNCE_MS = 300;

interface InternalState extends ParsedConfigQuery {
  isPresenting: boolean;
  searchParams: URLSearchParams;
  /** The URL is not rewritten until the first edit. */
  isEdited: boolean;
  navigationCount: number;
}

export interface LabUrlState {
  config: ExperimentConfig;
  setConfig(this: void, config: ExperimentConfig): void;
  isPresenting: boolean;
  setPresenting(this: void, isPresenting: boolean): void;
  /** Validation messages for the link that was opened. */
  problems: readonly string[];
  dismissProblems(this: void): void;
  /** The link query that encodes `config` and `isPresenting`. */
  query: QueryValues;
  /** Incremented for each link opened, so that the view remounts. */
  navigationCount: number;
}

/** Reads the lab's config from the URL on navigation, and writes it back after each change. */
export function useLabUrlState(): LabUrlState {
  const language = useLanguage();
  const searchParams = useQuery();
  const { pathname } = useLocation();
  const navigate = useNavigate();
  const isOwnNavigation = useNavigationType() === NavigationType.Replace;
  const createState = (navigationCount = 0): InternalState => ({
    ...parseConfigQuery(searchParams, language),
    isPresenting: getQueryValue(searchParams, 'present') === '1',
    searchParams,
    isEdited: false,
    navigationCount,
  });
  const [state, setState] = useState(createState);
  if (state.searchParams !== searchParams)
    setState(isOwnNavigation ? { ...state, searchParams } : createState(state.navigationCount + 1));

  const { config, isPresenting, problems, isEdited } = state;
  const query = useMemo(
    () => ({ ...encodeConfigQuery(config), present: isPresenting ? 1 : undefined }),
    [config, isPresenting],
  );
  const lastChangeTimeRef = useRef(-Infinity);
  const replaceUrl = useEffectEvent(() => {
    const preservedQuery = {
      lang: getQueryValue(searchParams, 'lang'),
      embed: getQueryValue(searchParams, 'embed'),
    };

    void navigate(formatRoute(pathname, { ...query, ...preservedQuery }), { replace: true });
  });
  useEffect(() => {
    if (!isEdited) return;
    const isLeadingEdge = performance.now() - lastChangeTimeRef.current > URL_DEBOUNCE_MS;
    lastChangeTimeRef.current = performance.now();
    if (isLeadingEdge) return replaceUrl();
    const timer = setTimeout(() => replaceUrl(), URL_DEBOUNCE_MS);
    return () => clearTimeout(timer);
  }, [query, isEdited]);

  useEffect(() => labRouteStore.setState(formatRoute('/lab', encodeConfigQuery(config))), [config]);

  const actions = useMemo(
    () => ({
      setConfig: (next: ExperimentConfig) =>
        setState((current) => ({ ...current, config: next, isEdited: true })),
      setPresenting: (next: boolean) =>
        setState((current) => ({ ...current, isPresenting: next, isEdited: true })),
      dismissProblems: () => setState((current) => ({ ...current, problems: [] })),
    }),
    [],
  );
  return { config, isPresenting, problems, query, navigationCount: state.navigationCount, ...actions };
}
