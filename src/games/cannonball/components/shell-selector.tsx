import type { ReactElement } from 'react';
import { PALETTES } from '@/rendering/palette';
import type { SessionProps } from '@/games/manifest';
import { useTheme } from '@/hooks/use-appearance';
import { useSessionValue } from '@/hooks/use-session';
import { useTranslator } from '@/i18n/translator';
import { useSetting } from '@/stores/settings';
import { SHELL_SHAPES } from '../rendering/shell-sprites';
import type { ShellKind } from '../levels/level';
import { getPlayerGun, type CannonballEvent, type CannonballState } from '../rules/state';
import { playMessages } from '../messages/play';
import { createLoadCommand } from '../rules/commands';

function ShellIcon({ shell }: { shell: ShellKind }): ReactElement {
  const palette = PALETTES[useTheme()];
  const { color, bodyPath, markingPath } = SHELL_SHAPES[shell];
  return (
    <svg viewBox="-12 -12 24 24" strokeLinecap="round" strokeLinejoin="round" aria-hidden>
      <path d={bodyPath} fill={palette[color]} stroke={palette.strokeColor} strokeWidth={2} />
      <path d={markingPath} fill="none" stroke={palette.white} strokeWidth={1.8} />
    </svg>
  );
}

function ShellButton({
  session,
  shell,
}: SessionProps<CannonballState, CannonballEvent> & { shell: ShellKind }): ReactElement {
  const t = useTranslator(playMessages);
  const isLoaded = useSessionValue(
    session,
    ({ simulation }) => getPlayerGun(simulation.state).loadedShell === shell,
  );
  const ammoCount = useSessionValue(session, ({ simulation }) => getPlayerGun(simulation.state).ammo[shell]);
  function handleClick(): void {
    session.play();
    session.player.queueCommand(createLoadCommand(shell));
  }
  return (
    <button
      type="button"
      className="button cannonball-shell-button"
      aria-pressed={isLoaded}
      title={t(`${shell}Description`)}
      disabled={ammoCount === 0}
      onClick={handleClick}
    >
      <ShellIcon shell={shell} />
      {t(shell)}
      {ammoCount !== undefined && <small>×{ammoCount}</small>}
    </button>
  );
}

/** A button for each shell that the level offers. */
export function ShellSelector({
  session,
  shellKinds,
}: SessionProps<CannonballState, CannonballEvent> & { shellKinds: readonly ShellKind[] }): ReactElement {
  const t = useTranslator(playMessages);
  const isOneSwitch = useSetting('oneSwitch');
  return (
    <>
      {shellKinds.map((shell) => (
        <ShellButton key={shell} session={session} shell={shell} />
      ))}
      {isOneSwitch && <p className="text-muted cannonball-switch-hint">{t('switchHint')}</p>}
    </>
  );
}
