import { defineMessages } from '@/i18n/translator';

export const appMessages = defineMessages({
  en: {
    sections: 'Sections',
    notFound: 'That shot went wide',
    notFoundHelp:
      'There is nothing at “{path}”. The link may have been mistyped or cut short. Try one of these:',
    errorTitle: 'Something broke',
    errorHelp: 'This screen hit an error. Your scores and settings are safe.',
    tryAgain: 'Try again',
    backToGames: 'Back to the games',
    unavailable:
      'This browser is not saving: its storage is blocked or full. You can carry on, but new scores and changes last only until you close the page.',
    damaged: 'Some saved data could not be read. The rest was kept, and the original has been left as it is.',
    newer:
      'Some saved data comes from a newer version of the arcade. It has been left as it is; update to use it.',
  },
  ko: {
    sections: '메뉴',
    notFound: '빗나갔습니다',
    notFoundHelp:
      '“{path}”에는 아무것도 없습니다. 주소에 오타가 있거나 잘렸을 수 있습니다. 아래에서 골라 보세요.',
    errorTitle: '문제가 생겼습니다',
    errorHelp: '이 화면에서 오류가 났습니다. 기록과 설정은 그대로 있습니다.',
    tryAgain: '다시 시도',
    backToGames: '게임 목록으로',
    unavailable:
      '저장 공간이 막혀 있거나 가득 차서 저장되지 않습니다. 계속 쓸 수 있지만 새 기록과 변경 내용은 페이지를 닫으면 사라집니다.',
    damaged: '저장된 데이터 일부를 읽지 못했습니다. 나머지는 그대로 쓰고, 원본은 건드리지 않았습니다.',
    newer: '저장된 데이터 일부는 더 새로운 버전에서 만든 것입니다. 건드리지 않았으니 업데이트한 뒤에 쓰세요.',
  },
  de: {
    sections: 'Bereiche',
    notFound: 'Knapp daneben',
    notFoundHelp:
      'Unter „{path}“ gibt es nichts. Vielleicht ist der Link vertippt oder abgeschnitten. Versuch es hier:',
    errorTitle: 'Etwas ist schiefgegangen',
    errorHelp: 'Auf dieser Seite ist ein Fehler aufgetreten. Deine Rekorde und Einstellungen sind sicher.',
    tryAgain: 'Noch einmal versuchen',
    backToGames: 'Zurück zu den Spielen',
    unavailable:
      'Dieser Browser speichert nichts: Sein Speicher ist gesperrt oder voll. Du kannst weitermachen, aber neue Rekorde und Änderungen bleiben nur, bis du die Seite schließt.',
    damaged:
      'Ein Teil der gespeicherten Daten war nicht lesbar. Der Rest wurde übernommen, das Original bleibt unverändert.',
    newer:
      'Ein Teil der gespeicherten Daten stammt aus einer neueren Version. Er bleibt unverändert; aktualisiere, um ihn zu nutzen.',
  },
});
