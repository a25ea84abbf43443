// Series differ in dash pattern as well as in color.
export const LINE_COLORS = ['teal', 'orange', 'purple'] as const;
export const LINE_DASHES: readonly (readonly number[])[] = [[], [8, 5], [2, 4]];
