import type { Command } from '@/engine/rules';

export const JUMP: Command = [0];
export const RELEASE_JUMP: Command = [1];
export const DUCK: Command = [2];
export const RELEASE_DUCK: Command = [3];
