import type { ParameterValues } from '@/engine/parameters';
import { TICKS_PER_SECOND } from '@/engine/rules';
import type { Session } from '@/engine/session';
import { createId, toCanonicalJson } from '@/storage/records';
import { createSavedRunId, savedRuns, type SavedRun, type SavedRunEntry } from '@/stores/saved-runs';
import { SegmentWriter } from '@/codecs/recording-segments';

const SAVE_INTERVAL_TICKS = 3 * TICKS_PER_SECOND;

/**
 * Keeps the session's unfinished run in a record of its own. If another tab changes that record, the
 * run continues in a new one.
 */
export class RunSaver {
  /** The record that this object last wrote or resumed. */
  private lastWrite: { id: string; revision: string } | undefined;
  private readonly gameId: string;
  private readonly session: Session;
  private readonly getPendingRules: () => ParameterValues;
  private writer: SegmentWriter | undefined;
  private rivalText: string | undefined;
  /** The tick of the last save attempt. A run that has not advanced since is never written again. */
  private checkpointTick = 0;

  constructor(gameId: string, session: Session, getPendingRules: () => ParameterValues) {
    this.getPendingRules = getPendingRules;
    this.gameId = gameId;
    this.session = session;
    session.opened.subscribe(() => this.startTracking());
    session.changed.subscribe(() => this.saveIfDue());
    session.closing.subscribe(this.saveProgress);
    session.abandoned.subscribe(() => this.removeOwnRun());
    session.finished.subscribe(() => this.removeOwnRun());
  }

  /** Sets the origin of the simulation that has just opened. `rivalText` also applies to its restarts. */
  setOrigin(rivalText: string | undefined, resumedRun?: SavedRunEntry): void {
    this.rivalText = rivalText;
    if (!resumedRun) return;
    this.writer = new SegmentWriter(
      this.gameId,
      resumedRun.savedRun.segments,
      this.session.simulation.commandLog.length,
    );
    this.lastWrite = { id: resumedRun.id, revision: resumedRun.savedRun.revision };
  }

  readonly saveProgress = (): void => {
    if (this.session.simulation.tick === this.checkpointTick) return this.updateParameterValues();
    this.markCheckpoint();
    this.writeRun();
  };

  /** Prevents a save until the run advances. */
  readonly markCheckpoint = (): void => {
    this.checkpointTick = this.session.simulation.tick;
  };

  /** The record of `lastWrite`, unless it has been changed or removed since. */
  private findOwnRecord(): { id: string; savedRun: SavedRun } | undefined {
    if (!this.lastWrite) return undefined;
    const { id, revision } = this.lastWrite;
    const savedRun = savedRuns.records.get(id);
    return savedRun?.revision === revision ? { id, savedRun } : undefined;
  }

  private startTracking(): void {
    this.writer = this.session.options.isRanked ? new SegmentWriter(this.gameId) : undefined;
    this.markCheckpoint();
    this.lastWrite = undefined;
  }

  private saveIfDue(): void {
    const { simulation, snapshot } = this.session;
    const isWaiting = snapshot.phase === 'paused' || snapshot.isIdle;
    if (isWaiting || simulation.tick - this.checkpointTick >= SAVE_INTERVAL_TICKS) this.saveProgress();
  }

  private writeRun(): void {
    const { simulation, isAssisted } = this.session;
    if (!this.writer || simulation.isOver || simulation.commandLog.length === 0) return;
    const id = this.findOwnRecord()?.id ?? createSavedRunId(this.gameId, simulation.config.mode);
    const revision = createId();
    savedRuns.put(id, {
      segments: this.writer.encodeSimulation(simulation),
      revision,
      savedAt: Date.now(),
      level: simulation.config.level,
      score: simulation.status.score,
      isAssisted,
      rival: this.rivalText,
      ...this.getParameterValues(),
    });
    this.lastWrite = { id, revision };
  }

  private getParameterValues(): Pick<SavedRun, 'aim' | 'pendingRules'> {
    return { aim: this.session.player.aim.values, pendingRules: this.getPendingRules() };
  }

  /** Keeps the revision, because the run has not advanced. */
  private updateParameterValues(): void {
    const ownRecord = this.findOwnRecord();
    if (!ownRecord) return;
    const { aim, pendingRules } = ownRecord.savedRun;
    const values = this.getParameterValues();
    if (toCanonicalJson(values) !== toCanonicalJson({ aim, pendingRules }))
      savedRuns.put(ownRecord.id, { ...ownRecord.savedRun, ...values });
  }

  private removeOwnRun(): void {
    const ownRecord = this.findOwnRecord();
    if (ownRecord) savedRuns.remove([ownRecord.id]);
    this.writer = undefined;
  }
}
