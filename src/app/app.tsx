import './styles/base.css';
import './styles/controls.css';
import './styles/fields.css';
import type { ReactElement } from 'react';
import { createPath, HashRouter, Navigate, useLocation } from 'react-router-dom';
import { repairRoute } from '@/platform/link-repair';
import { ErrorBoundary } from './error-boundary';
import { PreferencesProvider } from './preferences';
import { AppShell } from './app-shell';

/** Redirects a malformed route to its repaired form, and catches errors outside the routes' own boundary. */
function RouteGuard(): ReactElement {
  const location = useLocation();
  const route = createPath(location);
  const repairedRoute = repairRoute(route);
  if (repairedRoute !== route) return <Navigate to={repairedRoute} replace />;
  return (
    <ErrorBoundary resetKey={location.key + route}>
      <PreferencesProvider>
        <AppShell />
      </PreferencesProvider>
    </ErrorBoundary>
  );
}

export function App(): ReactElement {
  return (
    <HashRouter>
      <RouteGuard />
    </HashRouter>
  );
}
