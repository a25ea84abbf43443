import type { ParameterDefinition, ParameterValues } from '@/engine/parameters';
import { Collection } from '@/storage/collection';
import { finiteNumberSchema } from './schemas';

/**
 * Parameter values that differ from their defaults, by `scope/key` or `scope/levelGroup/key`. A scope is
 * `game/mode`.
 */
export const savedParameters = new Collection<number>({ name: 'launch', schema: finiteNumberSchema });

function getRecordId(scope: string, { key, levelGroup }: ParameterDefinition): string {
  return levelGroup ? `${scope}/${levelGroup}/${key}` : `${scope}/${key}`;
}

export function getSavedValues(scope: string, parameters: readonly ParameterDefinition[]): ParameterValues {
  const entries = parameters.map((parameter) => [
    parameter.key,
    savedParameters.records.get(getRecordId(scope, parameter)),
  ]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

export function saveParameterValues(
  scope: string,
  parameters: readonly ParameterDefinition[],
  values: ParameterValues,
): void {
  const changedParameters = parameters.filter(({ key }) => key in values);
  savedParameters.update(
    changedParameters.map((parameter) => [
      getRecordId(scope, parameter),
      values[parameter.key] === parameter.default ? undefined : values[parameter.key],
    ]),
  );
}
