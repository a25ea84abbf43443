import * as v from 'valibot';
import { useStore } from 'zustand';
import { LANGUAGES } from '@/i18n/language';
import { KEY_BINDINGS, DEFAULT_KEY_MAP, type KeyMap } from '@/input/keyboard';
import { Collection } from '@/storage/collection';
import type { Records } from '@/storage/records';

export const MAX_NAME_LENGTH = 24;
export const MIN_SPEED_PERCENT = 50;

const createPercentSchema = (min: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(min), v.maxValue(100));

const settingsSchema = v.object({
  name: v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH)),
  volume: createPercentSchema(0),
  musicVolume: createPercentSchema(0),
  vibration: v.boolean(),
  theme: v.picklist(['auto', 'light', 'dark']),
  language: v.picklist(['auto', ...LANGUAGES]),
  motion: v.picklist(['auto', 'reduced', 'full']),
  keys: v.object(v.entriesFromList(KEY_BINDINGS, v.string())) satisfies v.GenericSchema<KeyMap>,
  speed: createPercentSchema(MIN_SPEED_PERCENT),
  oneSwitch: v.boolean(),
  audioCues: v.boolean(),
  measure: v.boolean(),
});

export type Settings = v.InferOutput<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = {
  name: '',
  volume: 60,
  musicVolume: 50,
  vibration: true,
  theme: 'auto',
  language: 'auto',
  motion: 'auto',
  keys: DEFAULT_KEY_MAP,
  speed: 100,
  oneSwitch: false,
  audioCues: false,
  measure: false,
};

/** One record for each setting, such as `theme: { theme: 'dark' }`. */
export const settingsCollection = new Collection<Partial<Settings>>({
  name: 'settings',
  schema: v.partial(settingsSchema),
});

function selectSetting<Key extends keyof Settings>(
  records: Records<Partial<Settings>>,
  key: Key,
): Settings[Key] {
  return records.get(key)?.[key] ?? DEFAULT_SETTINGS[key];
}

export function getSetting<Key extends keyof Settings>(key: Key): Settings[Key] {
  return selectSetting(settingsCollection.records, key);
}

export function useSetting<Key extends keyof Settings>(key: Key): Settings[Key] {
  return useStore(settingsCollection.store, (records) => selectSetting(records, key));
}

export function setSetting<Key extends keyof Settings>(key: Key, value: Settings[Key]): void {
  settingsCollection.put(key, { [key]: value });
}
