import { ChartSpline, Download, Image, Sigma, Table } from 'lucide-react';
import type { ReactElement, ReactNode, RefObject } from 'react';
import { createCsvBlob } from '@/codecs/csv';
import { MemoizedIcon } from '@/components/icon-button';
import { useLanguage } from '@/i18n/language';
import { getDecimalSeparator } from '@/i18n/numbers';
import { useTranslator } from '@/i18n/translator';
import { downloadFile } from '@/platform/download';
import { experimentMessages } from '../../messages/experiment';
import { namesMessages } from '../../messages/names';
import { solveShot } from '../../model/experiment';
import { createFlightCsvRows } from '../../model/quantities';
import { useExperimentContext } from '../experiment-context';
import { EquationsPanel } from './equations-panel';
import { FlightTable } from './flight-table';
import { GraphsPanel } from './graphs-panel';

export interface DrawerPanel {
  id: string;
  label: string;
  icon: ReactNode;
  content: ReactNode;
}

/** Opening any of these panels enables the live preview. */
export const FLIGHT_PANEL_IDS = ['graphs', 'table', 'equations'] as const;

interface PanelDrawerProps {
  /** Most recently opened first. */
  openPanelIds: readonly string[];
  onOpenChange(this: void, openPanelIds: readonly string[]): void;
  extraPanels: readonly DrawerPanel[];
  canvasRef: RefObject<HTMLCanvasElement | null>;
}

function useFlightPanels(): DrawerPanel[] {
  const names = useTranslator(namesMessages);
  const { displayedExperiment, isReadoutVisible } = useExperimentContext();
  const panelsById = {
    graphs: {
      icon: <MemoizedIcon icon={ChartSpline} />,
      content: displayedExperiment && <GraphsPanel flight={displayedExperiment.mainShot.flight} />,
    },
    table: {
      icon: <MemoizedIcon icon={Table} />,
      content: displayedExperiment && <FlightTable flight={displayedExperiment.mainShot.flight} />,
    },
    equations: {
      icon: <MemoizedIcon icon={Sigma} />,
      content: displayedExperiment && <EquationsPanel shot={displayedExperiment.mainShot} />,
    },
  };
  return FLIGHT_PANEL_IDS.filter(isReadoutVisible).map((id) => ({ id, label: names(id), ...panelsById[id] }));
}

function ExportButtons({ canvasRef }: Pick<PanelDrawerProps, 'canvasRef'>): ReactElement {
  const [t, language] = [useTranslator(experimentMessages), useLanguage()];
  const { config, displayedExperiment, isReadoutVisible } = useExperimentContext();
  const downloadCsv = (): void =>
    downloadFile(
      'flight.csv',
      createCsvBlob(
        createFlightCsvRows((displayedExperiment?.mainShot ?? solveShot(config)).flight, config.units),
        getDecimalSeparator(language),
      ),
    );
  const downloadPng = (): void => canvasRef.current?.toBlob((png) => png && downloadFile('flight.png', png));
  return (
    <div className="row experiment-exports">
      {isReadoutVisible('table') && (
        <button type="button" className="button ghost" onClick={downloadCsv}>
          <MemoizedIcon icon={Download} />
          {t('downloadCsv')}
        </button>
      )}
      <button type="button" className="button ghost" onClick={downloadPng}>
        <MemoizedIcon icon={Image} />
        {t('downloadPng')}
      </button>
    </div>
  );
}

/** The data panels below the canvas. Several can be open at once. */
export function PanelDrawer({
  openPanelIds,
  onOpenChange,
  extraPanels,
  canvasRef,
}: PanelDrawerProps): ReactElement {
  const t = useTranslator(experimentMessages);
  const panels = [...useFlightPanels(), ...extraPanels];
  const openPanels = openPanelIds.flatMap((id) => panels.filter((panel) => panel.id === id));
  const togglePanel = (id: string): void =>
    onOpenChange(
      openPanelIds.includes(id) ? openPanelIds.filter((other) => other !== id) : [id, ...openPanelIds],
    );
  return (
    <div className="experiment-drawer">
      <div className="experiment-drawer-bar">
        <div className="row" role="group" aria-label={t('panels')}>
          {panels.map(({ id, label, icon }) => (
            <button
              key={id}
              type="button"
              className="button ghost"
              aria-pressed={openPanelIds.includes(id)}
              onClick={() => togglePanel(id)}
            >
              {icon}
              {label}
            </button>
          ))}
        </div>
        <ExportButtons canvasRef={canvasRef} />
      </div>
      {openPanels.length > 0 && (
        <div className="experiment-panels">
          {openPanels.map(({ id, label, content }) => (
            <section key={id} className="card" aria-label={label}>
              {content}
            </section>
          ))}
        </div>
      )}
    </div>
  );
}
