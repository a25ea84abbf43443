/** Within a game, a replay is named `last`, `opened` (from a file) or `best/<mode>/<level>`. */
export function getReplayId(gameId: string, replayName: string): string {
  return `${gameId}/${replayName}`;
}

export function getBestReplayName(modeId: string, level: number): string {
  return `best/${modeId}/${level}`;
}
