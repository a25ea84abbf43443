import type { ReactElement } from 'react';
import type { Game } from '@/engine/game';
import type { Action } from '@/engine/input';
import type { GameMetadata } from '@/engine/metadata';
import type { RunConfig } from '@/engine/rules';
import type { Session } from '@/engine/session';
import type { Language } from '@/i18n/language';

/** The localized text of the start card and the sliders. */
export interface GameInstructions {
  /** The name of the level or opponent, in modes with several levels. */
  title?: string;
  /** The name of this level's group in the level map. */
  world?: string;
  /** The objective, in one sentence. */
  goal: string;
  /** What the keys do. `player: 1` shows the second player's keys. */
  keys: readonly { actions: readonly Action[]; label: string; player?: 0 | 1 }[];
  /** Instructions for mouse and touch. */
  pointer: string;
  getParameterName(this: void, key: string): string;
  /** Shown under the sliders when their values make the game unwinnable. */
  warning?: string;
}

export interface SessionProps<State = unknown, Event = unknown> {
  session: Session<State, Event>;
}

/** The lazily loaded part of a game. */
export interface GameModule<State = unknown, Event = unknown> {
  game: Game<State, Event>;
  Canvas(this: void, props: SessionProps<State, Event>): ReactElement;
  /** Extra content for the side panel, such as missions or a link to the lab. */
  Panel?(this: void, props: SessionProps<State, Event>): ReactElement | null;
  getInstructions(config: RunConfig, language: string): GameInstructions;
}

/**
 * Erases a game's state and event types. This is safe because a state is only ever passed back to its own
 * game.
 */
export function defineGameModule<State, Event>(module: GameModule<State, Event>): GameModule {
  return module as unknown as GameModule;
}

/** The part of a game that the hub loads. Keep it small. */
export interface GameManifest<ModeId extends string = string> extends GameMetadata {
  /** The name of a CSS color variable. */
  accent: 'red' | 'orange' | 'green' | 'blue' | 'purple' | 'teal';
  /** The localized name, summary and mode names. */
  names: Readonly<
    Record<Language, { name: string; summary: string; modes: Readonly<Record<ModeId, string>> }>
  >;
  load(): Promise<GameModule>;
}
