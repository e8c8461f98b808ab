import type { Translated } from './language.js';

const en = {
  commands: {
    export: 'All that the bot has stored about you, as a file',
    erase: 'Remove your name and Discord id from the ledgers',
    server: 'Erase all of this server’s data (Manage Server)',
  },
  nothing: 'The bot has nothing stored about you.',
  yourData: 'All that the bot has stored about you.',
  erase:
    'Your name and Discord id are removed, and you leave any table. Your amounts stay under “Erased player”, so that everyone else’s balances hold. **This cannot be undone.**',
  debtsStay: 'This stays open, without your name:',
  elsewhere: (debt: string) => `On another server: ${debt}`,
  noDebts: 'You owe nothing, and are owed nothing.',
  everywhere: 'Erase me everywhere',
  onlyHere: 'Only on this server',
  erased: (days: number) =>
    `You are erased. Backups are gone within ${days} days. Messages already posted stay in Discord until someone deletes them.`,
  server:
    'Every entry, player and setting of this server is deleted, and its tables close. **This cannot be undone.** Keep a copy first with `/ledger export`, in the format “Whole server”.',
  eraseServer: 'Erase everything',
  serverErased: (name: string) => `${name} has erased all of this server’s Schafkopf data.`,
  expired: 'This question has expired, and nothing was erased. Use the command again.',
};

const de: typeof en = {
  commands: {
    export: 'Alles, was der Bot über dich gespeichert hat, als Datei',
    erase: 'Deinen Namen und deine Discord-ID aus den Büchern löschen',
    server: 'Alle Daten dieses Servers löschen (Server verwalten)',
  },
  nothing: 'Der Bot hat nichts über dich gespeichert.',
  yourData: 'Alles, was der Bot über dich gespeichert hat.',
  erase:
    'Dein Name und deine Discord-ID werden gelöscht, und du verlässt jeden Tisch. Deine Beträge bleiben unter „Gelöschter Spieler“, damit die Stände der anderen stimmen. **Das lässt sich nicht zurücknehmen.**',
  debtsStay: 'Das bleibt offen, dann ohne deinen Namen:',
  elsewhere: (debt) => `Auf einem anderen Server: ${debt}`,
  noDebts: 'Du schuldest nichts und bekommst nichts mehr.',
  everywhere: 'Mich überall löschen',
  onlyHere: 'Nur auf diesem Server',
  erased: (days) =>
    `Du bist gelöscht. Sicherungen verschwinden binnen ${days} Tagen. Schon gesendete Nachrichten bleiben in Discord, bis jemand sie löscht.`,
  server:
    'Alle Einträge, Spieler und Einstellungen dieses Servers werden gelöscht, und seine Tische schließen. **Das lässt sich nicht zurücknehmen.** Sichere vorher mit `/ledger export`, im Format „Ganzer Server“.',
  eraseServer: 'Alles löschen',
  serverErased: (name) => `${name} hat alle Schafkopf-Daten dieses Servers gelöscht.`,
  expired: 'Diese Frage ist abgelaufen, und es wurde nichts gelöscht. Gib den Befehl noch einmal ein.',
};

export const privacyWords: Translated<typeof en> = { en, de };
