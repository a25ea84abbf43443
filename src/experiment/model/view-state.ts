import type { ExperimentConfig } from './config';
import type { DisplayOptions } from './display-options';
import type { Experiment } from './experiment';
import type { ReadoutKey } from './restrictions';
import type { UnitFormatter } from './units';

/** The state that both the components and the renderer of one `ExperimentView` read. */
export interface ExperimentViewState {
  config: ExperimentConfig;
  /** The last experiment fired or, during a live preview, that of the current `config`. */
  displayedExperiment: Experiment | null;
  display: DisplayOptions;
  formatter: UnitFormatter;
  /** False for a readout that a lesson has hidden, and for every readout while the view is concealed. */
  isReadoutVisible(this: void, readout: ReadoutKey): boolean;
}
