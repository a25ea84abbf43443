import { renameFields, type RecordCodec } from '@/storage/record-format';

/** A codec that applies `codec` to the field `key` of an object. */
function createFieldCodec(key: string, codec: RecordCodec<unknown>): RecordCodec<unknown> {
  const convertField = (value: unknown, direction: keyof RecordCodec<unknown>): unknown => {
    const fields: Record<string, unknown> = Object(value);
    return { ...fields, [key]: codec[direction](fields[key]) };
  };
  return {
    encode: (value) => convertField(value, 'encode'),
    decode: (stored) => convertField(stored, 'decode'),
  };
}

/** A codec that applies `codec` to each item of an array. Any other value is left for the schema to reject. */
function createArrayCodec(codec: RecordCodec<unknown>): RecordCodec<unknown> {
  return {
    encode: (value) => (Array.isArray(value) ? value.map((item) => codec.encode(item)) : value),
    decode: (stored) => (Array.isArray(stored) ? stored.map((item) => codec.decode(item)) : stored),
  };
}

const stepCodec = renameFields({
  configQuery: 'setup',
  questionType: 'ask',
  isRandomized: 'vary',
  unlockedControls: 'unlocked',
  hiddenReadouts: 'hidden',
});

export const lessonCodec = createFieldCodec('steps', createArrayCodec(stepCodec));

const lessonFieldCodec = createFieldCodec('lesson', lessonCodec);
const revisionsFieldCodec = createFieldCodec('revisions', createArrayCodec(lessonFieldCodec));

export const lessonRecordCodec: RecordCodec<unknown> = {
  encode: (record) => revisionsFieldCodec.encode(lessonFieldCodec.encode(record)),
  decode: (stored) => revisionsFieldCodec.decode(lessonFieldCodec.decode(stored)),
};
