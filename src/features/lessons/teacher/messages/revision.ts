import { defineMessages } from '@/i18n/translator';

export const revisionMessages = defineMessages({
  en: {
    otherVersions: 'Other versions',
    otherVersionsHint:
      'Each code is marked against the version that its student had. Restoring a version keeps the present one in this list.',
    datedVersion: 'Version of {date}',
    undatedVersion: 'Another version',
    currentVersion: 'Current version',
    restore: 'Restore',
    unboundNumbers:
      'Check these by hand: the question’s text may have given other numbers than the listed ones, which were marked.',
    warning: 'Warning',
    conflictCopy: 'Different version, from a backup',
    updateTitle: 'You already have “{title}”',
    updateHint:
      'The link holds a different version. Whichever you choose, the other is kept under Edit, and codes from both are marked.',
    useLink: 'Use the link’s version',
    keepLocal: 'Keep my version',
    editedElsewhere: 'This lesson was edited in another tab. This page still shows the earlier version.',
    showCurrentVersion: 'Show the current version',
    codesSaved: 'Saved on this device.',
  },
  ko: {
    otherVersions: '다른 버전',
    otherVersionsHint:
      '각 코드는 그 학생이 받은 버전으로 채점합니다. 버전을 복원해도 지금 버전은 이 목록에 남습니다.',
    datedVersion: '{date} 버전',
    undatedVersion: '다른 버전',
    currentVersion: '현재 버전',
    restore: '복원',
    unboundNumbers: '직접 확인하세요. 문제 글의 수치가 채점에 쓰인 목록의 수치와 달랐을 수 있습니다.',
    warning: '주의',
    conflictCopy: '백업에서 가져온 다른 버전',
    updateTitle: '“{title}” 수업이 이미 있습니다',
    updateHint:
      '링크에는 다른 버전이 담겨 있습니다. 어느 쪽을 골라도 나머지는 편집 탭에 남고, 두 버전의 코드를 모두 채점합니다.',
    useLink: '링크의 버전 쓰기',
    keepLocal: '내 버전 유지',
    editedElsewhere: '다른 탭에서 수업을 고쳤습니다. 이 화면은 아직 이전 버전입니다.',
    showCurrentVersion: '현재 버전 보기',
    codesSaved: '이 기기에 저장했습니다.',
  },
  de: {
    otherVersions: 'Andere Fassungen',
    otherVersionsHint:
      'Jeder Code wird nach der Fassung ausgewertet, aus der er stammt. Beim Wiederherstellen bleibt die jetzige Fassung in dieser Liste.',
    datedVersion: 'Fassung vom {date}',
    undatedVersion: 'Andere Fassung',
    currentVersion: 'Aktuelle Fassung',
    restore: 'Wiederherstellen',
    unboundNumbers:
      'Bitte von Hand prüfen: Der Fragetext nannte womöglich andere Zahlen als die aufgelisteten, nach denen ausgewertet wurde.',
    warning: 'Warnung',
    conflictCopy: 'Abweichende Fassung aus einer Sicherung',
    updateTitle: '„{title}“ hast du schon',
    updateHint:
      'Der Link enthält eine andere Fassung. Die nicht gewählte bleibt unter „Bearbeiten“ erhalten, und Codes aus beiden werden ausgewertet.',
    useLink: 'Fassung aus dem Link nehmen',
    keepLocal: 'Meine Fassung behalten',
    editedElsewhere:
      'Die Lektion wurde in einem anderen Tab bearbeitet. Diese Seite zeigt noch die frühere Fassung.',
    showCurrentVersion: 'Aktuelle Fassung zeigen',
    codesSaved: 'Auf diesem Gerät gespeichert.',
  },
});
