import type { Vocabulary } from './types';

/**
 * German, Portuguese, Russian and Japanese are read through structure, with just the words that structure cannot
 * supply. All languages apply at once, so a word that English spells too ("die", "no", "war") is left out.
 */
export const others: Vocabulary = {
  fillers: `der, das, dem, ein, eine, einen, einem, einer, wir, uma, это, です, ます`,
  copulas: `ist, sind, beträgt, lautet, é, são, está, составляет, は`,
  relations: [
    ...['im', 'um', 'auf', 'bei', 'für', 'mit', 'von, vom', 'zu, zum, zur', 'nach', 'und', 'oder'],
    ...['em', 'na', 'de', 'da', 'às', 'para', 'com', 'por'],
    ...['в, во', 'на', 'по', 'для', 'с', 'из', 'и', 'или'],
    ...['の', 'が', 'を', 'に', 'で', 'と', 'から'],
  ],
  negations: `nicht, kein, keine, keinen, nie, niemals, nicht mehr, não, já não, nunca, sem, не, нет, никогда, нельзя, больше не, ない, ません`,
  opposites: ['geöffnet, geschlossen', 'erlaubt, verboten', 'aberto, fechado', 'aberta, fechada', 'открыт, закрыт'],
  numbers: {
    ...{ zwei: 2, drei: 3, vier: 4, fünf: 5, sechs: 6, sieben: 7, acht: 8, neun: 9, zehn: 10, zwölf: 12 },
    ...{ dois: 2, duas: 2, três: 3, quatro: 4, cinco: 5, seis: 6, sete: 7, oito: 8, nove: 9 },
    ...{ два: 2, две: 2, три: 3, четыре: 4, пять: 5, шесть: 6, семь: 7, восемь: 8, девять: 9, десять: 10 },
  },
  states: {
    on: `aktiv, aktiviert, ativo, ativa, ativado, ativada, включен, включён, включена, включено, активен, активна, 有効, 稼働中`,
    off: `deaktiviert, abgeschaltet, entfernt, eingestellt, pausiert, desativado, desativada, removido, removida, cancelado, cancelada,
      отключен, отключён, отключена, отключено, удалён, удален, удалена, отменён, отменена, 無効, 廃止, 削除済み, 中止`,
    open: `in arbeit, ausstehend, em andamento, pendente, в работе, в процессе, 進行中, 対応中, 未完了, 未着手`,
    done: `erledigt, abgeschlossen, fertig, concluído, concluída, finalizado, finalizada, готово, завершён, завершен, завершена, завершено, 完了`,
  },
  qualifiers: {
    conditional: `wenn, außer, ausnahme, caso, exceto, quando, если, кроме, когда, резервный, 場合, 予備`,
    unreal: `ziel, vielleicht, talvez, objetivo, цель, возможно, 目標`,
    past: `früher, damals, antigamente, раньше`,
    episode: `heute, gestern, hoje, ontem, amanhã, сегодня, вчера, завтра`,
    additive: `auch, zusätzlich, também, также, тоже`,
    change: `jetzt, ab sofort, geändert, umgestellt, agora, mudou, alterado, теперь, изменён, изменен, перенесён, 変更`,
  },
  formerly: `statt, anstatt, vorher, bisher, em vez de, вместо, ранее`,
  units: [
    ['sekunden, segundos, секунд, секунды', 'duration', 1],
    ['minuten, minutos, минут, минуты, мин, 分間', 'duration', 60],
    ['stunde, stunden, hora, horas, час, часа, часов, 時間', 'duration', 3600],
    ['tage, tagen, dia, dias, день, дня, дней, 日間', 'duration', 86_400],
    ['woche, wochen, semana, semanas, неделя, неделю, недели, недель, 週間', 'duration', 604_800],
    ['monat, monate, monaten, mês, meses, месяц, месяца, месяцев, ヶ月, か月', 'duration', 2_629_800],
    ['jahr, jahre, jahren, ano, anos, год, года, лет', 'duration', 31_557_600],
    ['₽, руб, рубля, рублей', 'amount in roubles', 1],
    ['円', 'amount in yen', 1],
    ['гб', 'size', 1e9],
    ['uhr, 時', 'time', 60],
  ],
  weekdays: [
    'montag, montags, segunda-feira, segundas, понедельник, понедельникам, 月曜, 月曜日',
    'dienstag, dienstags, terça-feira, terça, terças, вторник, вторникам, 火曜, 火曜日',
    'mittwoch, mittwochs, quarta-feira, quartas, среду, средам, 水曜, 水曜日',
    'donnerstag, donnerstags, quinta-feira, quintas, четверг, четвергам, 木曜, 木曜日',
    'freitag, freitags, sexta-feira, sextas, пятница, пятницу, пятницам, 金曜, 金曜日',
    'samstag, samstags, sábado, sábados, суббота, субботу, субботам, 土曜, 土曜日',
    'sonntag, sonntags, domingo, domingos, воскресенье, воскресеньям, 日曜, 日曜日',
  ],
};
