import { createStore, type StoreApi } from 'zustand';

/** The route of the lab's most recent config in this tab. The site header links to it. */
export const labRouteStore: StoreApi<string> = createStore<string>(() => '/lab');
