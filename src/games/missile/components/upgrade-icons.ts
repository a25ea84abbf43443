import {
  Backpack,
  ChevronsUp,
  Coins,
  Flame,
  Hammer,
  Link2,
  Recycle,
  Shield,
  Sun,
  Wind,
  type LucideIcon,
} from 'lucide-react';
import type { MissileUpgrade } from '../rules/state';

export const UPGRADE_ICONS: Readonly<Record<MissileUpgrade, LucideIcon>> = {
  burst: Sun,
  boosters: ChevronsUp,
  magazine: Backpack,
  chain: Link2,
  blastDuration: Flame,
  updraught: Wind,
  salvage: Recycle,
  bounty: Coins,
  domes: Shield,
  rebuild: Hammer,
};
