import { defineMessages } from '../translator';

export const backupExportMessages = defineMessages({
  en: {
    exporting: 'Preparing the backup…',
    incomplete:
      'No backup was made: part of this browser’s storage cannot be read. Try again later, or download the part that can be read now.',
    downloadPartial: 'Download incomplete backup',
    exportedPartly:
      'This backup is incomplete. It has your unsaved changes, but may lack stored lessons, notebook shots and replays.',
    tooLarge:
      'No backup was made: it would exceed {megabytes} MB or {records, number} records. Download the notebook as CSV, clear it, and try again.',
    lastBackup: 'Last backed up {date}.',
    noBackup: 'Not backed up yet.',
    evictionWarning: 'This browser may delete your work, for example after a week without a visit.',
    backUpNow: 'Back up now',
    saveFailed:
      'Your latest changes could not be saved: this browser’s storage is full or blocked. Download them before you close the page.',
    downloadBackup: 'Download backup',
  },
  ko: {
    exporting: '백업을 준비하는 중…',
    incomplete:
      '브라우저 저장 공간 일부를 읽을 수 없어 백업하지 못했습니다. 나중에 다시 시도하거나, 지금 읽을 수 있는 부분만 내려받으세요.',
    downloadPartial: '일부만 백업 내려받기',
    exportedPartly:
      '완전하지 않은 백업입니다. 저장하지 못한 변경 내용은 들어 있지만, 저장된 수업, 실험 노트, 다시 보기는 빠졌을 수 있습니다.',
    tooLarge:
      '{megabytes} MB 또는 항목 {records, number}개를 넘어 백업하지 못했습니다. 실험 노트를 CSV로 내려받고 비운 뒤 다시 시도하세요.',
    lastBackup: '마지막 백업: {date}.',
    noBackup: '아직 백업하지 않았습니다.',
    evictionWarning: '일주일 동안 방문하지 않으면 브라우저가 작업을 지울 수도 있습니다.',
    backUpNow: '지금 백업',
    saveFailed:
      '저장 공간이 가득 찼거나 막혀 있어 최근 변경 내용을 저장하지 못했습니다. 페이지를 닫기 전에 내려받으세요.',
    downloadBackup: '백업 내려받기',
  },
  de: {
    exporting: 'Die Sicherung wird vorbereitet …',
    incomplete:
      'Es wurde keine Sicherung erstellt: Ein Teil des Browserspeichers ist nicht lesbar. Versuch es später noch einmal oder lade jetzt den lesbaren Teil herunter.',
    downloadPartial: 'Unvollständige Sicherung herunterladen',
    exportedPartly:
      'Diese Sicherung ist unvollständig. Sie enthält deine ungespeicherten Änderungen, aber gespeicherte Lektionen, Schüsse und Wiederholungen können fehlen.',
    tooLarge:
      'Es wurde keine Sicherung erstellt: Sie hätte mehr als {megabytes} MB oder {records, number} Einträge. Lade das Laborheft als CSV herunter, leere es und versuch es noch einmal.',
    lastBackup: 'Zuletzt gesichert: {date}.',
    noBackup: 'Noch nicht gesichert.',
    evictionWarning: 'Dieser Browser kann deine Arbeit löschen, etwa nach einer Woche ohne Besuch.',
    backUpNow: 'Jetzt sichern',
    saveFailed:
      'Deine letzten Änderungen konnten nicht gespeichert werden: Der Browserspeicher ist voll oder gesperrt. Lade sie herunter, bevor du die Seite schließt.',
    downloadBackup: 'Sicherung herunterladen',
  },
});
