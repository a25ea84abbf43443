import * as v from 'valibot';

export const finiteNumberSchema: v.GenericSchema<number> = v.pipe(v.number(), v.finite());

/** Milliseconds since the Unix epoch, within the range of a Date. */
export const timestampSchema: v.GenericSchema<number> = v.pipe(
  v.number(),
  v.minValue(0),
  v.maxValue(8.64e15),
);
