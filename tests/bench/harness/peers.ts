import { execSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

const PHASER_PACKAGE = 'phaser@4.3.0';
const PEER_DIRECTORY = `.bench/${PHASER_PACKAGE}`;

/** Returns a directory with the peer pages and Phaser's minified build, which is installed on first use. */
export function preparePeerDirectory() {
  if (!existsSync(`${PEER_DIRECTORY}/phaser.js.gz`)) {
    execSync(
      `npm install ${PHASER_PACKAGE} --prefix ${PEER_DIRECTORY} --no-save --ignore-scripts --no-audit --no-fund`,
    );
    const script = readFileSync(`${PEER_DIRECTORY}/node_modules/phaser/dist/phaser.min.js`);
    writeFileSync(`${PEER_DIRECTORY}/phaser.js`, script);
    writeFileSync(`${PEER_DIRECTORY}/phaser.js.gz`, gzipSync(script, { level: 9 }));
  }
  cpSync('tests/bench/pages', PEER_DIRECTORY, { recursive: true });
  return PEER_DIRECTORY;
}
