import { isInRange, type NumberRange } from '@/engine/parameters';
import { formatPlain } from './numbers';
import { parseQuantity } from './quantity';
import { fieldMessages } from './messages/field';

export const MAX_QUOTED_LENGTH = 40;

export interface NumberFieldDefinition extends NumberRange {
  name: string;
  unit?: string;
}

type FieldParseResult = { value: number; problem?: never } | { value?: never; problem: string };

/**
 * Parses `inputText` and checks the range of `field`. `problem` is a message in `language`. Links pass 'en'
 * as `notation`, so that a link has the same value in every language.
 */
export function parseFieldValue(
  inputText: string,
  field: NumberFieldDefinition,
  language: string,
  notation = language,
): FieldParseResult {
  const t = fieldMessages(language);
  const { name, unit = '' } = field;
  const result = parseQuantity(inputText, notation, unit);
  if (result.problem === 'ambiguous') {
    const asGrouped = Number(result.literal.replaceAll(/\D/g, '')) * (/^\s*[-−–]/.test(inputText) ? -1 : 1);
    const asDecimal = formatPlain(asGrouped / 1000, notation);
    return {
      problem: t('ambiguous', { inputText: inputText.trim(), asGrouped: String(asGrouped), asDecimal }),
    };
  }
  if (result.problem === 'wrongDimension' || result.problem === 'unknownUnit') {
    const cause =
      result.problem === 'unknownUnit'
        ? t('unknownUnit', { unitName: result.unitName })
        : t('wrongDimension', { inputText: inputText.trim(), dimension: t(result.dimension) });
    return { problem: `${cause} ${t(unit ? 'expectedUnit' : 'expectedNoUnit', { name, unit })}` };
  }
  if (!result.problem && isInRange(field, result.value)) return { value: result.value };
  const min = formatPlain(field.min, language);
  const max = appendUnit(formatPlain(field.max, language), unit);
  const rangeMessage = t(field.isInteger ? 'integerRange' : 'range', { name, min, max });
  const quotedText = result.problem ? inputText.trim().slice(0, MAX_QUOTED_LENGTH) : '';
  return {
    problem: quotedText ? `${t('notANumber', { inputText: quotedText })} ${rangeMessage}` : rangeMessage,
  };
}

export function appendUnit(numberText: string, unit = ''): string {
  return unit === '' || unit === '°' ? numberText + unit : `${numberText} ${unit}`;
}
