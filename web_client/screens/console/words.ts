/** The console's words, in English and Russian. They are apart, so that players never load them. */

import { filledIn, language } from "../../text/text.ts";

const WORDS = {
  title: ["Console", "Консоль"],
  "tab.queue": ["Queue", "Очередь"],
  "tab.players": ["Players", "Игроки"],
  "tab.server": ["Server", "Сервер"],
  "tab.settings": ["Settings", "Настройки"],
  "tab.log": ["Log", "Журнал"],
  leave: ["Leave the console", "Выйти из консоли"],
  "enter.text": [
    "This link works once. It opens the console in this browser, for 12 hours.",
    "Ссылка одноразовая. Она откроет консоль в этом браузере на 12 часов.",
  ],
  "enter.spent": [
    "This link has been used, or is over 10 minutes old. “spider-race admin link” makes another.",
    "Эта ссылка уже использована, или ей больше 10 минут. Новую даст «spider-race admin link».",
  ],
  "enter.do": ["Open the console", "Открыть консоль"],
  done: ["Done.", "Готово."],
  "queue.empty": [
    "Nothing waits: no held result, and no report.",
    "Ничего не ждёт: нет ни отложенных результатов, ни жалоб.",
  ],
  "queue.count": [
    "Waiting: {count}. Those with a request or with many reports come first.",
    "Ждут решения: {count}. Первыми идут просьбы о проверке и частые жалобы.",
  ],
  "case.name": ["The name", "Имя"],
  "case.asked": ["The player has asked for a look.", "Игрок просит проверить."],
  "case.too_fast": [
    "Too fast: 15 new cards in a row, at {pace} ms each. Under 350 is held.",
    "Слишком быстро: 15 новых карт подряд по {pace} мс на каждую. Порог — 350.",
  ],
  "case.copied": [
    "Copied: {shared} positions after the opening are those of an earlier game.",
    "Копия: с более ранней партией после дебюта совпало позиций: {shared}.",
  ],
  "case.too_lucky": [
    "Too lucky: over their games, odds of about 1 in 10^{luck}.",
    "Слишком везёт: по всем партиям шанс примерно 1 из 10^{luck}.",
  ],
  "case.reports": ["Reports: {count}", "Жалоб: {count}"],
  "case.then": ["the name was “{name}”", "тогда имя было «{name}»"],
  "case.replay": ["Replay", "Повтор"],
  "case.original": ["The earlier game", "Более ранняя партия"],
  sealed: ["This deal is sealed", "Этот расклад ещё скрыт"],
  "sealed.text": [
    "Others may still play it. Once you have seen it, don't play it or show it. The log will say that you looked.",
    "Другие ещё могут его сыграть. Увидев его, не играйте сами и никому не показывайте. Просмотр попадёт в журнал.",
  ],
  "sealed.show": ["Show it anyway", "Всё равно показать"],
  back: ["Back to the queue", "Назад к очереди"],
  "do.release": ["Release", "Засчитать"],
  "do.strike": ["Strike", "Снять"],
  "do.dismiss": ["Nothing wrong", "Всё в порядке"],
  "do.ban": ["Ban", "Заблокировать"],
  "do.unban": ["Lift the ban", "Разблокировать"],
  "do.rename": ["Rename", "Переименовать"],
  "do.free_name": ["Let them choose a name", "Разрешить сменить имя"],
  "do.recovery": ["Recovery link", "Ссылка для восстановления"],
  "do.check": ["Check past results", "Проверить прошлые результаты"],
  "do.recount": ["Recount", "Пересчитать"],
  "do.close_room": ["Close a room", "Закрыть комнату"],
  "do.close_tournament": ["Close a tournament", "Закрыть турнир"],
  "do.enter": ["Opened the console", "Вход в консоль"],
  "do.unseal": ["Looked at a sealed deal", "Просмотр скрытого расклада"],
  "do.settings": ["Settings", "Настройки"],
  "do.renew_invite": ["New invite", "Новое приглашение"],
  "ask.strike": [
    "The result leaves every board for good.",
    "Результат навсегда исчезнет из всех таблиц.",
  ],
  "ban.lasting": ["Lifting the ban won't undo this:", "Даже если снять блокировку:"],
  "ban.races": [
    "They resign any race or daily that they are playing.",
    "Начатые гонки и расклад дня останутся сданными.",
  ],
  "ban.seats": [
    "They lose their seats in rooms, and stop hosting those.",
    "Игрок потеряет места в комнатах и роль ведущего в них.",
  ],
  "ban.missed": [
    "They miss the rounds and dailies that are played meanwhile.",
    "Раунды и расклады дня за это время будут пропущены.",
  ],
  "ban.clubs": [
    "Another member runs their club meanwhile, and that member's changes stay.",
    "Его клубом будет управлять другой участник, и сделанное им останется.",
  ],
  "ask.ban": [
    "Until you lift it under Players, their results leave every board, and rivals get back the rating lost to them.",
    "Пока вы не снимете её в разделе «Игроки», результатов игрока не будет в таблицах, а соперникам вернётся проигранный рейтинг.",
  ],
  "ask.recovery": [
    "It replaces the player's own link. Whoever has it becomes this player, so be sure who asks.",
    "Она заменит прежнюю ссылку игрока. Получивший её станет этим игроком, поэтому убедитесь, кто просит.",
  ],
  "ask.check": [
    "Old results that fail a check are held.",
    "Старые результаты, не прошедшие проверку, будут отложены.",
  ],
  "ask.close_room": [
    "Its race ends, everybody loses their seat, and nobody can join.",
    "Гонка закончится, все лишатся мест, и войти будет нельзя.",
  ],
  "ask.close_tournament": [
    "It ends with no winner, and doesn't repeat.",
    "Он закончится без победителя и не повторится.",
  ],
  "recovery.text": [
    "Give this to the player, and to nobody else. It is shown only now.",
    "Передайте её игроку и больше никому. Она показана только сейчас.",
  ],
  "rename.field": [
    "The new name. The player can't change it back.",
    "Новое имя. Игрок не сможет его сменить.",
  ],
  find: ["Find", "Найти"],
  "find.field": [
    "A name, a part of one, or a link to their page",
    "Имя, его часть или ссылка на страницу",
  ],
  "find.none": ["Nobody is found.", "Никого не нашлось."],
  "find.banned": ["Those who are banned", "Заблокированные"],
  "player.facts": [
    "Since {day}. Races: {races}. Holds: {holds}.",
    "С {day}. Гонок: {races}. Отложено результатов: {holds}.",
  ],
  "player.banned": ["banned", "заблокирован"],
  glance: ["At a glance", "Коротко"],
  "count.players": ["players", "игроков"],
  "count.races_now": ["races now", "гонок сейчас"],
  "count.races_in_a_day": ["races in 24 hours", "гонок за сутки"],
  "count.tournaments": ["tournaments to come or under way", "турниров впереди и сейчас"],
  "count.deals_ready": ["deals ready", "раскладов наготове"],
  "count.jobs": ["jobs waiting", "задач в очереди"],
  "count.nodes": ["nodes", "узлов"],
  "count.sockets": ["connections", "соединений"],
  "count.rooms": ["rooms in memory", "комнат в памяти"],
  "count.outages": ["outages since the start", "простоев с запуска"],
  "count.faults": ["faults since the start", "ошибок с запуска"],
  backups: ["Backups", "Резервные копии"],
  "backups.latest": ["The latest was made {ago}: {file}", "Последняя сделана {ago}: {file}"],
  "backups.none": ["This site has no backup.", "У сайта нет резервной копии."],
  "backups.soon": ["One will be made within an hour.", "Она будет создана в течение часа."],
  "backups.first": ["The first backup is being made.", "Создаётся первая резервная копия."],
  "backups.failed": [
    "The backup that was tried {ago} failed.",
    "Резервную копию {ago} сделать не удалось.",
  ],
  "backups.off": [
    "Backups are off. Turn them on under Settings.",
    "Резервные копии выключены. Включите их в настройках.",
  ],
  "backups.folder": [
    "They are on the server, in {folder}. To go back to one, stop the server and run: spider-race restore FILE",
    "Они лежат на сервере, в папке {folder}. Чтобы вернуться к копии, остановите сервер и выполните: spider-race restore ФАЙЛ",
  ],
  fair_play: ["Fair play", "Честная игра"],
  "fair_play.on": [
    "New results are checked. Those from before the checks stay as they are until you ask.",
    "Новые результаты проверяются. Прежние остаются как есть, пока вы не запустите проверку.",
  ],
  "fair_play.checking": [
    "Past results are being checked. What is held comes to the queue.",
    "Идёт проверка прошлых результатов. Отложенные появятся в очереди.",
  ],
  recount: ["Totals and ratings", "Итоги и рейтинги"],
  "recount.text": [
    "If a figure looks wrong, build them all anew from the results. It does no harm, and play goes on.",
    "Если какое-то число кажется неверным, пересчитайте всё заново по результатам. Это безопасно и не мешает игре.",
  ],
  "recount.running": ["They are being recounted.", "Идёт пересчёт."],
  close: ["Close a room or a tournament", "Закрыть комнату или турнир"],
  "close.field": ["The address of its page", "Адрес страницы"],
  "close.do": ["Close", "Закрыть"],
  "close.unknown": [
    "Paste an address with /r/ or /t/ in it.",
    "Вставьте адрес, в котором есть /r/ или /t/.",
  ],
  "site.name": ["The site's name", "Название сайта"],
  "site.language": ["Language, until a visitor chooses", "Язык, пока посетитель не выбрал свой"],
  "site.language.browser": ["The browser's", "Браузера"],
  "site.notice": ["A notice on every page", "Объявление на всех страницах"],
  "site.refused": [
    "Refused words, one on each line. No name or title may contain any, and old ones that do are not shown.",
    "Запрещённые слова, по одному в строке. Имена и названия не могут их содержать, а прежние будут скрыты.",
  ],
  "site.private": [
    "Private: only present players, and those with the invite",
    "Закрытый: только нынешние игроки и приглашённые",
  ],
  "site.members_invite": [
    "While it is private, an invite to a room, tournament or club lets a newcomer in too",
    "На закрытый сайт пускает и приглашение в комнату, турнир или клуб",
  ],
  "site.invite": ["The site's invite", "Приглашение на сайт"],
  "site.backup": ["Back up", "Резервная копия"],
  "site.backup.never": ["Never", "Никогда"],
  "site.backup.hours": ["Every {hours} h", "Каждые {hours} ч"],
  "site.kept": ["Backups to keep", "Сколько копий хранить"],
  "log.empty": ["Nothing has been done yet.", "Пока ничего не сделано."],
  "log.console": ["in the console", "из консоли"],
  "log.command": ["by command", "командой"],
  "log.on": ["on", "вкл."],
  "log.off": ["off", "выкл."],
  "log.none": ["none", "нет"],
  "changed.rename.name": ["Name", "Имя"],
  "changed.settings.name": ["The site's name", "Название сайта"],
  "changed.settings.language": ["Language", "Язык"],
  "changed.settings.notice": ["Notice", "Объявление"],
  "changed.settings.is_private": ["Private", "Закрытый сайт"],
  "changed.settings.members_may_invite": ["Members may invite", "Игроки могут приглашать"],
  "changed.settings.refused_names": ["Refused words", "Запрещённые слова"],
  "changed.settings.backup_every_h": ["Hours between backups", "Часов между копиями"],
  "changed.settings.backups_kept": ["Backups to keep", "Сколько копий хранить"],
};

export function word(key: keyof typeof WORDS, values: Record<string, string | number> = {}) {
  const [english, russian] = WORDS[key];
  return filledIn(language === "ru" ? russian : english, values);
}

export function hasWord(key: string): key is keyof typeof WORDS {
  return key in WORDS;
}
