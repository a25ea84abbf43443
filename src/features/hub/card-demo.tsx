import { useEffect, useState, type ReactElement } from 'react';
import type { Game } from '@/engine/game';
import { Simulation, createDefaultConfig } from '@/engine/simulation';
import { Session } from '@/engine/session';
import type { GameManifest } from '@/games/manifest';
import { useGameLoop } from '@/hooks/use-game-loop';
import { useSessionData, useSubscription } from '@/hooks/use-session';

/** Runs `game` on autoplay in a loop, without sound or input. */
export function CardDemo({ manifest, game }: { manifest: GameManifest; game: Game }): ReactElement {
  const [session] = useState(() => {
    const config = createDefaultConfig(game, {
      mode: manifest.modes[0].id,
      level: 1,
      ...manifest.preview,
      seed: 1,
    });
    return new Session(game, {
      createSimulation: () => new Simulation(game, config),
      commandSource: (simulation) => game.getAutoplayCommands(simulation.state),
    });
  });
  const canvasRef = useGameLoop(session, true);
  useEffect(() => {
    session.restart();
    return () => session.close();
  }, [session]);
  useSubscription(session.finished, () => session.restart());
  const { width, height } = useSessionData(session, ({ simulation }) => game.getWorldSize(simulation.config));
  return <canvas ref={canvasRef} className="hub-demo" style={{ aspectRatio: width / height }} aria-hidden />;
}
