import { defineMessages } from '../translator';

export const queryMessages = defineMessages({
  en: {
    unknownKey: 'The link has a setting “{key}” that does not exist here. It was ignored.',
    repeatedKey: 'The link sets “{key}” more than once. The first value was used.',
  },
  ko: {
    unknownKey: '링크의 “{key}” 설정은 여기에 없어서 무시했습니다.',
    repeatedKey: '링크에 “{key}” 설정이 여러 번 있습니다. 첫 번째 값을 사용했습니다.',
  },
  de: {
    unknownKey: 'Die Einstellung „{key}“ aus dem Link gibt es hier nicht. Sie wurde ignoriert.',
    repeatedKey: 'Der Link setzt „{key}“ mehrmals. Der erste Wert wurde verwendet.',
  },
});
