import { StrictMode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { App } from './app/app';
import './app/styles/end-of-hub.css';
import { installTranslationSupport } from './platform/page-translation';

const root = document.getElementById('root');
if (!root) throw new Error('Root element not found: id=root');

installTranslationSupport(document.body);

// React replaces the prerendered hub, so the focus is restored to the link with the same index.
const getLinks = (): HTMLAnchorElement[] => [...root.querySelectorAll('a')];
const focusedLinkIndex = getLinks().findIndex((link) => link === document.activeElement);
flushSync(() =>
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  ),
);
if (root.dataset.prerendered === location.hash) getLinks()[focusedLinkIndex]?.focus();
delete root.dataset.prerendered;
