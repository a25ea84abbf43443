import type { ReactElement } from 'react';
import { Route, Routes } from 'react-router-dom';
import { createCachedLoader, Deferred } from '@/components/deferred';
import { HubPage } from '@/features/hub/hub-page';
import { CHALLENGES_PER_DAY } from '@/stores/daily-results';
import { GAMES } from './games';
import { NotFound } from './not-found';

const DAILY_GAMES = GAMES.slice(0, CHALLENGES_PER_DAY);

/** Creates a route that calls `load` when it is first rendered. */
function createLazyRoute<Modules>(
  path: string,
  load: () => Promise<Modules>,
  render: (modules: Modules) => ReactElement,
): ReactElement {
  const element = (
    <Deferred key={path} load={createCachedLoader(load)}>
      {render}
    </Deferred>
  );
  return <Route key={path} path={path} element={element} />;
}

/** Like `createLazyRoute`, for a page that reads `BackupCollectionsContext`. */
function createRouteWithBackup<Module>(
  path: string,
  load: () => Promise<Module>,
  render: (module: Module) => ReactElement,
): ReactElement {
  return createLazyRoute(
    path,
    () => Promise.all([load(), import('./backup-provider')]),
    ([module, { BackupProvider }]) => <BackupProvider>{render(module)}</BackupProvider>,
  );
}

const ROUTES = [
  ...GAMES.map((manifest) =>
    createLazyRoute(
      manifest.id,
      () => Promise.all([import('@/features/play/play-page'), manifest.load()]),
      ([{ PlayPage }, module]) => (
        <PlayPage manifest={manifest} module={module} dailyGameIds={DAILY_GAMES.map(({ id }) => id)} />
      ),
    ),
  ),
  createLazyRoute(
    'daily',
    () => import('@/features/daily/daily-page'),
    ({ DailyPage }) => <DailyPage games={DAILY_GAMES} />,
  ),
  createRouteWithBackup(
    'lab',
    () => import('@/features/lab/lab-page'),
    ({ LabPage }) => <LabPage />,
  ),
  createRouteWithBackup(
    'lessons/*',
    () => import('@/features/lessons/lessons-page'),
    ({ LessonsPage }) => <LessonsPage />,
  ),
  createLazyRoute(
    'scores',
    () => import('@/features/scores/scores-page'),
    ({ ScoresPage }) => <ScoresPage games={GAMES} />,
  ),
  createRouteWithBackup(
    'settings',
    () => import('@/features/settings/settings-page'),
    ({ SettingsPage }) => <SettingsPage />,
  ),
];

export function AppRoutes(): ReactElement {
  return (
    <Routes>
      <Route index element={<HubPage games={GAMES} />} />
      {ROUTES}
      <Route path="*" element={<NotFound />} />
    </Routes>
  );
}
