import './canvas/canvas.css';
import './controls/sidebar.css';
import './panels/panels.css';
import './experiment-view.css';
import { Flame } from 'lucide-react';
import {
  useEffect,
  useImperativeHandle,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
  type Ref,
} from 'react';
import { flushSync } from 'react-dom';
import { acquirePlaybackSession } from '@/audio/audio-session';
import { MemoizedIcon } from '@/components/icon-button';
import { NumberDrafts, NumberDraftsContext } from '@/components/number-drafts';
import { useRootAttribute } from '@/hooks/use-root-attribute';
import { useSubscription } from '@/hooks/use-session';
import { useStableCallback } from '@/hooks/use-stable-callback';
import { useLanguage } from '@/i18n/language';
import { commonMessages } from '@/i18n/messages/common';
import { useTranslator } from '@/i18n/translator';
import { getSetting } from '@/stores/settings';
import { describeShot } from '../format';
import { experimentMessages } from '../messages/experiment';
import { namesMessages } from '../messages/names';
import type { ExperimentConfig } from '../model/config';
import { DEFAULT_DISPLAY_OPTIONS } from '../model/display-options';
import { runExperiment } from '../model/experiment';
import { FlightClock } from '../model/flight-clock';
import type { ControlKey, ReadoutKey } from '../model/restrictions';
import { createTrails } from '../model/trails';
import { createUnitFormatter } from '../model/units';
import { ExperimentCamera } from '../rendering/experiment-camera';
import type { SceneAnnotations } from '../rendering/scene';
import { ExperimentCanvas } from './canvas/experiment-canvas';
import { ExperimentControls } from './controls/controls';
import { ExperimentReactContext, type ExperimentContext } from './experiment-context';
import { PanelDrawer, FLIGHT_PANEL_IDS, type DrawerPanel } from './panels/drawer';
import { ResultsCard } from './results-card';
import { FreezableProvider, useThrottledValue } from './throttling';
import { MotionReadout, FlightTimeline } from './timeline';
import { useFiredShots } from './use-fired-shots';

export interface ExperimentViewHandle {
  /** Fires the rendered config as `shotNumber`, by default the next number. Does not call `onFire`. */
  fire(this: void, shotNumber?: number): void;
}

interface ExperimentViewProps extends SceneAnnotations {
  ref?: Ref<ExperimentViewHandle>;
  config: ExperimentConfig;
  onChange(this: void, config: ExperimentConfig): void;
  /** Controls that are not rendered and have no drag handle. */
  lockedControls?: readonly ControlKey[];
  hiddenReadouts?: readonly ReadoutKey[];
  /** Disables firing, and hides everything that reveals the trajectory, from screen readers too. */
  isConcealed?: boolean;
  /** The number of the next shot fired with the Fire button. */
  nextShotNumber?: number;
  /**
   * Records a press of Fire. Resolves to the shot's number, which replaces `nextShotNumber` if it differs.
   */
  onFire?(this: void, config: ExperimentConfig): Promise<number>;
  /** Called when the flight clock reaches the end. */
  onLanded?(this: void): void;
  /** `header` and `footer` are rendered above and below the controls. */
  header?: ReactNode;
  footer?: ReactNode;
  /** Appended to the drawer's built-in panels. */
  extraPanels?: readonly DrawerPanel[];
}

/**
 * The projectile canvas with its controls and data panels. A controlled component: the parent owns `config`.
 */
export function ExperimentView(props: ExperimentViewProps): ReactElement {
  const {
    config,
    onChange,
    lockedControls = [],
    hiddenReadouts = [],
    isConcealed = false,
    marker,
    paths,
    extraFramingPoints,
  } = props;
  const [t, common, names] = [
    useTranslator(experimentMessages),
    useTranslator(commonMessages),
    useTranslator(namesMessages),
  ];
  const language = useLanguage();
  const [clock] = useState(() => new FlightClock());
  const [camera] = useState(() => new ExperimentCamera());
  const [drafts] = useState(() => new NumberDrafts());
  const [display, setDisplay] = useState(() => ({
    ...DEFAULT_DISPLAY_OPTIONS,
    pitch: getSetting('audioCues'),
  }));
  const [openPanelIds, setOpenPanelIds] = useState<readonly string[]>([]);
  const canvasRef = useRef<HTMLCanvasElement>(null);
  const formatter = useMemo(() => createUnitFormatter(config.units, language), [config.units, language]);
  const currentExperiment = useMemo(() => runExperiment(config), [config]);
  const { firedShots, fire, clearTrails, clearAll } = useFiredShots(currentExperiment);

  const isReadoutVisible = (readout: ReadoutKey): boolean =>
    !isConcealed && !hiddenReadouts.includes(readout);
  const isLivePreview =
    (display.preview && isReadoutVisible('preview')) ||
    FLIGHT_PANEL_IDS.some((id) => openPanelIds.includes(id) && isReadoutVisible(id));
  const lastShot = isConcealed ? undefined : firedShots.at(-1);
  const displayedExperiment = isLivePreview ? currentExperiment : (lastShot?.experiment ?? null);
  // During a slider drag the canvas updates on every frame, while all numbers share one throttled value.
  const throttledExperiment = useThrottledValue(
    displayedExperiment,
    () => isLivePreview && lastShot?.experiment !== displayedExperiment,
  );
  const updateConfig = useStableCallback((changes: Partial<ExperimentConfig>) =>
    onChange({ ...config, ...changes }),
  );
  const experimentContext: ExperimentContext = {
    config,
    displayedExperiment,
    clock,
    display,
    formatter,
    isReadoutVisible,
    updateConfig,
    updateDisplay: (changes) => setDisplay({ ...display, ...changes }),
    resetView() {
      clearAll();
      drafts.discardAll();
      setDisplay({ ...DEFAULT_DISPLAY_OPTIONS, pitch: display.pitch });
      clock.reset();
      camera.refit();
    },
    isControlEnabled: (control) => !lockedControls.includes(control),
  };

  const providerProps = { value: experimentContext, isFrozen: throttledExperiment !== displayedExperiment };

  const duration = displayedExperiment?.duration ?? 0;
  useLayoutEffect(() => clock.setDuration(duration), [clock, duration]);
  useLayoutEffect(() => {
    if (!lastShot) return;
    camera.refit();
    clock.rewind();
  }, [camera, clock, lastShot]);
  useSubscription(clock.landed, () => props.onLanded?.());

  useEffect(() => (display.pitch ? acquirePlaybackSession() : undefined), [display.pitch]);
  useRootAttribute('data-experiment', 'true');
  useImperativeHandle(props.ref, () => ({
    fire(shotNumber) {
      drafts.discardAll();
      fire(shotNumber);
    },
  }));

  const fireRenderedConfig = useStableCallback(() => {
    const correctNumber = fire(props.nextShotNumber);
    void props.onFire?.(config).then(correctNumber);
  });

  /** Commits drafts before firing, because on iOS tapping a button does not blur the focused field. */
  function handleFire(): void {
    if (flushSync(() => drafts.commitAll())) fireRenderedConfig();
  }

  /** Space fires from sliders, drag handles and the canvas, none of which otherwise uses that key. */
  function handleKeyDown(event: KeyboardEvent): void {
    const ignoresSpace =
      event.target instanceof Element && event.target.matches('[type="range"], canvas, .experiment-handle');
    if (event.code !== 'Space' || !ignoresSpace || isConcealed) return;
    event.preventDefault();
    if (!event.repeat) handleFire();
  }

  return (
    <ExperimentReactContext value={experimentContext}>
      <div className="experiment" role="presentation" onKeyDown={handleKeyDown}>
        <div className="experiment-main">
          <ExperimentCanvas
            {...{ canvasRef, camera, throttledExperiment, marker, extraFramingPoints }}
            paths={isConcealed ? [] : paths}
            trails={
              displayedExperiment ? createTrails(firedShots, displayedExperiment, names, formatter) : []
            }
            onClearTrails={clearTrails}
          />
          <FreezableProvider {...providerProps}>
            {displayedExperiment && isReadoutVisible('probe') && (
              <MotionReadout experiment={displayedExperiment} />
            )}
            {displayedExperiment && <FlightTimeline experiment={displayedExperiment} />}
          </FreezableProvider>
        </div>
        <div className="experiment-sidebar" data-has-results={displayedExperiment !== null}>
          {props.header}
          <NumberDraftsContext value={drafts}>
            <ExperimentControls isConcealed={isConcealed}>
              {!isConcealed && (
                <button type="button" className="button primary large experiment-fire" onClick={handleFire}>
                  <MemoizedIcon icon={Flame} />
                  {common('fire')}
                </button>
              )}
              {displayedExperiment && (
                <FreezableProvider {...providerProps}>
                  <ResultsCard
                    experiment={displayedExperiment}
                    shotNumber={lastShot?.experiment === displayedExperiment ? lastShot.number : undefined}
                  />
                </FreezableProvider>
              )}
            </ExperimentControls>
          </NumberDraftsContext>
          {props.footer && (
            <div className="experiment-secondary experiment-footer">
              <FreezableProvider {...providerProps}>{props.footer}</FreezableProvider>
            </div>
          )}
        </div>
        {!isConcealed && (
          <FreezableProvider {...providerProps}>
            <PanelDrawer
              openPanelIds={openPanelIds}
              onOpenChange={setOpenPanelIds}
              extraPanels={props.extraPanels ?? []}
              canvasRef={canvasRef}
            />
          </FreezableProvider>
        )}
        <output className="visually-hidden">
          {lastShot &&
            `${t('shot', { number: lastShot.number })}. ${describeShot(lastShot.experiment, experimentContext, language)}`}
        </output>
      </div>
    </ExperimentReactContext>
  );
}
