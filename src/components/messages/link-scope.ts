import { defineMessages } from '@/i18n/translator';

export const linkScopeMessages = defineMessages({
  en: {
    file: 'This link works only on a computer that has this file in the same place. Anywhere else, open the arcade and add the part from # onwards to its address.',
    local:
      'This link works only on this computer. To share it with a class, start the arcade with --host and open the address that it prints.',
  },
  ko: {
    file: '이 링크는 이 파일이 같은 위치에 있는 컴퓨터에서만 열립니다. 다른 곳에서는 아케이드를 연 다음, 주소 뒤에 #부터 끝까지를 붙이세요.',
    local:
      '이 링크는 이 컴퓨터에서만 열립니다. 학생들과 공유하려면 --host 옵션으로 아케이드를 실행하고, 표시되는 주소로 접속하세요.',
  },
  de: {
    file: 'Dieser Link funktioniert nur auf einem Computer, auf dem diese Datei am selben Ort liegt. Öffne sonst die Arcade und hänge den Teil ab # an ihre Adresse an.',
    local:
      'Dieser Link funktioniert nur auf diesem Computer. Für eine Klasse starte die Arcade mit --host und öffne die angezeigte Adresse.',
  },
});
