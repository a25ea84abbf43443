import './lab.css';
import { ClipboardList, NotebookPen, Presentation, RotateCcw, Spline } from 'lucide-react';
import { useEffect, useMemo, useRef, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { Link } from 'react-router-dom';
import { CopyButton } from '@/components/copy-button';
import { MemoizedIcon } from '@/components/icon-button';
import { Notice } from '@/components/notice';
import { SaveFailureNotice } from '@/components/save-failure-notice';
import { useExperimentContext } from '@/experiment/components/experiment-context';
import { ExperimentView, type ExperimentViewHandle } from '@/experiment/components/experiment-view';
import { DEFAULT_EXPERIMENT_CONFIG, type ExperimentConfig } from '@/experiment/model/config';
import { encodeConfigQuery } from '@/experiment/model/config-query';
import { usePageTitle } from '@/hooks/use-page-title';
import { useIsEmbedded } from '@/hooks/use-query';
import { useRootAttribute } from '@/hooks/use-root-attribute';
import { useStableCallback } from '@/hooks/use-stable-callback';
import { commonMessages } from '@/i18n/messages/common';
import { useTranslator } from '@/i18n/translator';
import { createShareUrl, formatRoute } from '@/platform/url';
import { useLoadStatus, useRecords, useSaveStatus } from '@/storage/hooks';
import { labMessages } from './messages';
import { openNotebook, recordShot } from './notebook-actions';
import { getNextShotNumber } from './notebook-numbers';
import { NotebookPanel } from './notebook-panel';
import { notebook, notebookDeletions } from './notebook-store';
import { SweepPanel } from './sweep-panel';
import { useLabUrlState, type LabUrlState } from './use-lab-url-state';

function LabActions({ config, setConfig, isPresenting, setPresenting, query }: LabUrlState): ReactElement {
  const [t, common] = [useTranslator(labMessages), useTranslator(commonMessages)];
  const { resetView } = useExperimentContext();

  function resetAll(): void {
    setConfig({ ...DEFAULT_EXPERIMENT_CONFIG, units: config.units });
    resetView();
  }

  return (
    <div className="lab-actions">
      <CopyButton
        className="button ghost"
        label={common('copyLink')}
        getText={() => createShareUrl('/lab', query)}
      />
      <button
        type="button"
        className="button ghost"
        aria-pressed={isPresenting}
        onClick={() => setPresenting(!isPresenting)}
      >
        <MemoizedIcon icon={Presentation} />
        {t('present')}
      </button>
      {!useIsEmbedded() && (
        <Link className="button ghost" to={formatRoute('/lessons/new', encodeConfigQuery(config))}>
          <MemoizedIcon icon={ClipboardList} />
          {t('setAsTask')}
        </Link>
      )}
      <button type="button" className="button ghost" onClick={resetAll}>
        <MemoizedIcon icon={RotateCcw} />
        {t('resetAll')}
      </button>
    </div>
  );
}

/** Presentation mode hides the site header, and the Present button may be scrolled out of view. */
function useExitPresentationOnEscape({ isPresenting, setPresenting }: LabUrlState): void {
  useEffect(() => {
    if (!isPresenting) return;
    const handleKeyDown = ({ key, target }: KeyboardEvent): void => {
      const isHandledByTarget = target instanceof Element && target.closest('[type="text"], dialog');
      if (key === 'Escape' && !isHandledByTarget) setPresenting(false);
    };
    addEventListener('keydown', handleKeyDown);
    return () => removeEventListener('keydown', handleKeyDown);
  }, [isPresenting, setPresenting]);
}

export function LabPage(): ReactElement {
  const t = useTranslator(labMessages);
  const lab = useLabUrlState();
  const { config, setConfig, problems } = lab;
  const [entries, deletions] = [useRecords(notebook), useRecords(notebookDeletions)];
  const nextShotNumber = useMemo(() => getNextShotNumber(entries, deletions), [entries, deletions]);
  const isLoading = useLoadStatus(notebook, notebookDeletions) === 'loading';
  const saveStatus = useSaveStatus(notebook);
  useEffect(() => void openNotebook(), []);
  usePageTitle(t('title'));
  useExitPresentationOnEscape(lab);
  useRootAttribute('data-presenting', String(lab.isPresenting));

  const experimentViewRef = useRef<ExperimentViewHandle>(null);
  const loadShot = useStableCallback((recordedConfig: ExperimentConfig, shotNumber: number) => {
    flushSync(() => setConfig({ ...recordedConfig, units: config.units }));
    experimentViewRef.current?.fire(shotNumber);
  });

  const panels = [
    {
      id: 'notebook',
      label: t('notebook'),
      icon: <MemoizedIcon icon={NotebookPen} />,
      content: <NotebookPanel units={config.units} onLoad={loadShot} />,
    },
    {
      id: 'sweep',
      label: t('sweep'),
      icon: <MemoizedIcon icon={Spline} />,
      content: <SweepPanel onChange={setConfig} />,
    },
  ];
  return (
    <div className="lab">
      <h1 className="visually-hidden">{t('title')}</h1>
      {problems.length > 0 && (
        <Notice onDismiss={lab.dismissProblems}>
          {t('invalidLink')} {problems.join(' ')}
        </Notice>
      )}
      {saveStatus === 'failed' && <SaveFailureNotice />}
      <ExperimentView
        key={lab.navigationCount}
        ref={experimentViewRef}
        config={config}
        onChange={setConfig}
        onFire={recordShot}
        nextShotNumber={isLoading ? undefined : nextShotNumber}
        extraPanels={panels}
        footer={<LabActions {...lab} />}
      />
    </div>
  );
}
