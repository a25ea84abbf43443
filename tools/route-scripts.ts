import type { Rolldown } from 'vite';

type Chunk = Rolldown.OutputChunk;

const PAGE_MODULE_PATTERN = /\/src\/features\/([^/]+)\/\1-page\.tsx$/;
const GAME_MODULE_PATTERN = /\/src\/games\/([^/]+)\/\1-canvas\.tsx$/;
/** A page that uses the backup context is loaded together with its provider. */
const BACKUP_CONTEXT_MODULE = '/src/components/backup-collections.ts';
const BACKUP_PROVIDER_MODULE = '/src/app/backup-provider.tsx';

function containsModule({ moduleIds }: Chunk, path: string): boolean {
  return moduleIds.some((id) => id.endsWith(path));
}

function collectDependencies(chunk: Chunk, chunks: Chunk[], fileNames = new Set<string>()): Set<string> {
  fileNames.add(chunk.fileName);
  for (const other of chunks) {
    if (chunk.imports.includes(other.fileName) && !fileNames.has(other.fileName))
      collectDependencies(other, chunks, fileNames);
  }
  return fileNames;
}

function collectRouteScripts(entryChunk: Chunk, chunks: Chunk[]): string[] {
  const fileNames = collectDependencies(entryChunk, chunks);
  const usesBackup = chunks.some(
    (chunk) => fileNames.has(chunk.fileName) && containsModule(chunk, BACKUP_CONTEXT_MODULE),
  );
  const providerChunk = chunks.find((chunk) => containsModule(chunk, BACKUP_PROVIDER_MODULE));
  if (usesBackup && providerChunk) collectDependencies(providerChunk, chunks, fileNames);
  return [...fileNames];
}

/**
 * Maps each route to the `chunks` that it needs, by source file name: `features/lab/lab-page.tsx` is
 * `#/lab`, and `games/dino/dino-canvas.tsx` with the play page is `#/dino`.
 */
export function getRouteScripts(chunks: Chunk[]): Record<string, string[]> {
  const findRoutes = (pattern: RegExp): [string, string[]][] =>
    chunks.flatMap((chunk): [string, string[]][] => {
      const name = pattern.exec(chunk.facadeModuleId ?? '')?.[1];
      return name ? [[name, collectRouteScripts(chunk, chunks)]] : [];
    });
  const { play, ...pages } = Object.fromEntries(findRoutes(PAGE_MODULE_PATTERN));
  const games = findRoutes(GAME_MODULE_PATTERN).map(([name, files]) => [
    name,
    [...new Set([...files, ...play])],
  ]);
  return { ...pages, ...Object.fromEntries(games) };
}

/** The physics engine is large, so it is never prefetched. */
export function isPhysicsEngineChunk({ moduleIds }: Chunk): boolean {
  return moduleIds.some((id) => id.includes('/@dimforge/'));
}
