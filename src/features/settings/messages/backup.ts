import { defineMessages } from '@/i18n/translator';

export const backupMessages = defineMessages({
  en: {
    backup: 'Backup',
    help: 'Everything is kept in this browser alone. One file holds it all: scores, progress, settings, replays, notebook and lessons.',
    export: 'Export backup',
    import: 'Import backup',
    erase: 'Erase everything',
    previewIntro:
      'This backup adds or improves the following. Where both have a record, the better or newer one is kept. Where that is unclear for a lesson, both are.',
    noChanges: 'Everything in this backup is already here.',
    merge: 'Merge',
    merged: 'The backup was merged.',
    eraseWarning:
      'This removes all scores, progress, settings, replays, notebook shots and lessons from this browser. It cannot be undone.',
    confirmErase: 'Erase for good',
    erased: 'Everything was erased.',
    busy: 'Working… Keep this page open.',
    importFailed:
      'The backup could not be stored: this browser’s storage is full, blocked or not responding.',
    rollbackFailed:
      'The import failed part-way and could not be undone. Keep the file, and import it again after a reload.',
    eraseFailed:
      'Not everything could be erased: this browser’s storage is blocked or not responding. Try again, or clear this site’s data in the browser’s settings.',
    unchanged: 'Nothing was changed.',
    notABackup: 'This file is not a Parabola Arcade backup.',
    unreadable: 'This backup is damaged or cut off.',
    tooLarge: 'This file is too large. A backup may have up to {megabytes} MB and {records, number} records.',
    newer: 'This backup comes from a newer version of the arcade. Update, and import it again.',
    badRecord: 'This backup has a damaged record: {record}.',
    collectionName:
      '{name, select, scores {Scores} progress {Level records} feats {Missions} daily {Daily stages} settings {Settings} launch {Slider values} suspended {Unfinished runs} replays {Replays} notebook {Notebook shots} lessons {Lessons} lessonWork {Answers to lessons} handIns {Handed-in codes} other {Other}}',
  },
  ko: {
    backup: '백업',
    help: '모든 데이터는 이 브라우저에만 저장됩니다. 기록, 진행 상황, 설정, 다시 보기, 실험 노트, 수업을 파일 하나에 담습니다.',
    export: '백업 내보내기',
    import: '백업 가져오기',
    erase: '모두 지우기',
    previewIntro:
      '이 백업으로 아래 항목이 추가되거나 갱신됩니다. 양쪽에 있는 기록은 더 좋거나 더 새로운 쪽을 남기고, 가릴 수 없는 수업은 둘 다 남깁니다.',
    noChanges: '이 백업의 내용은 이미 모두 들어 있습니다.',
    merge: '합치기',
    merged: '백업을 합쳤습니다.',
    eraseWarning:
      '이 브라우저의 기록, 진행 상황, 설정, 다시 보기, 실험 노트, 수업을 모두 지웁니다. 되돌릴 수 없습니다.',
    confirmErase: '완전히 지우기',
    erased: '모두 지웠습니다.',
    busy: '처리하는 중… 이 페이지를 닫지 마세요.',
    importFailed: '저장 공간이 가득 찼거나, 막혀 있거나, 응답하지 않아 백업을 저장하지 못했습니다.',
    rollbackFailed:
      '가져오기가 도중에 실패했고 되돌리지 못했습니다. 파일을 보관해 두고, 새로 고친 뒤 다시 가져오세요.',
    eraseFailed:
      '저장 공간이 막혀 있거나 응답하지 않아 일부를 지우지 못했습니다. 다시 시도하거나 브라우저 설정에서 이 사이트의 데이터를 지우세요.',
    unchanged: '바뀐 것은 없습니다.',
    notABackup: '포물선 아케이드의 백업 파일이 아닙니다.',
    unreadable: '백업이 손상되었거나 잘렸습니다.',
    tooLarge: '파일이 너무 큽니다. 백업은 {megabytes} MB, 항목 {records, number}개까지입니다.',
    newer: '더 새로운 버전에서 만든 백업입니다. 업데이트한 뒤 다시 가져오세요.',
    badRecord: '백업에 손상된 항목이 있습니다: {record}.',
    collectionName:
      '{name, select, scores {점수} progress {단계 기록} feats {미션} daily {오늘의 도전} settings {설정} launch {슬라이더 값} suspended {끝내지 않은 판} replays {다시 보기} notebook {실험 노트} lessons {수업} lessonWork {수업 답안} handIns {제출 코드} other {기타}}',
  },
  de: {
    backup: 'Sicherung',
    help: 'Alles liegt nur in diesem Browser. Eine Datei fasst es zusammen: Rekorde, Fortschritt, Einstellungen, Wiederholungen, Laborheft und Lektionen.',
    export: 'Sicherung exportieren',
    import: 'Sicherung importieren',
    erase: 'Alles löschen',
    previewIntro:
      'Diese Sicherung ergänzt oder verbessert Folgendes. Gibt es einen Eintrag doppelt, bleibt der bessere oder neuere. Ist das bei einer Lektion unklar, bleiben beide.',
    noChanges: 'Alles aus dieser Sicherung ist schon da.',
    merge: 'Zusammenführen',
    merged: 'Die Sicherung wurde übernommen.',
    eraseWarning:
      'Das entfernt alle Rekorde, den Fortschritt, die Einstellungen, Wiederholungen, das Laborheft und die Lektionen aus diesem Browser. Es lässt sich nicht rückgängig machen.',
    confirmErase: 'Endgültig löschen',
    erased: 'Alles wurde gelöscht.',
    busy: 'Einen Moment … Lass diese Seite geöffnet.',
    importFailed:
      'Die Sicherung konnte nicht gespeichert werden: Der Browserspeicher ist voll, gesperrt oder antwortet nicht.',
    rollbackFailed:
      'Der Import ist mittendrin gescheitert und ließ sich nicht zurücknehmen. Behalte die Datei, lade die Seite neu und importiere sie noch einmal.',
    eraseFailed:
      'Nicht alles konnte gelöscht werden: Der Browserspeicher ist gesperrt oder antwortet nicht. Versuch es noch einmal oder lösche die Daten dieser Website in den Browsereinstellungen.',
    unchanged: 'Nichts wurde geändert.',
    notABackup: 'Diese Datei ist keine Sicherung von Parabola Arcade.',
    unreadable: 'Diese Sicherung ist beschädigt oder abgeschnitten.',
    tooLarge:
      'Diese Datei ist zu groß. Eine Sicherung darf bis zu {megabytes} MB und {records, number} Einträge haben.',
    newer: 'Diese Sicherung stammt aus einer neueren Version. Aktualisiere und importiere sie noch einmal.',
    badRecord: 'Diese Sicherung hat einen beschädigten Eintrag: {record}.',
    collectionName:
      '{name, select, scores {Ergebnisse} progress {Level-Rekorde} feats {Missionen} daily {Tagesetappen} settings {Einstellungen} launch {Reglerwerte} suspended {Unfertige Läufe} replays {Wiederholungen} notebook {Schüsse im Laborheft} lessons {Lektionen} lessonWork {Antworten zu Lektionen} handIns {Abgegebene Codes} other {Sonstiges}}',
  },
});
