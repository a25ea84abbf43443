import { defineMessages } from '../translator';

export const savedRunMessages = defineMessages({
  en: {
    summary:
      '{hasLevels, select, yes {Level {level}, } other {}}{score, number} {score, plural, one {point} other {points}}',
  },
  ko: {
    summary: '{hasLevels, select, yes {{level}단계, } other {}}{score, number}점',
  },
  de: {
    summary:
      '{hasLevels, select, yes {Level {level}, } other {}}{score, number} {score, plural, one {Punkt} other {Punkte}}',
  },
});
