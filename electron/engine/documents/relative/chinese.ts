import { addDays } from '../dates';
import type { Day } from '../types';
import { countedFrom, type RelativeDates, periodStart, type Unit } from './periods';

const STEPS: Partial<Record<string, number>> = {
  ...{ 大前: -3, 前: -2, 昨: -1, 去: -1, 明: 1, 后: 2, 後: 2, 大后: 3, 大後: 3 },
  ...{ 上上: -2, 上: -1, 下: 1, 下下: 2 },
};
const WEEK = '周|週|星期|礼拜|禮拜';
const DIGITS = '一二三四五六七八九';

/** Chinese has no spaces, so each form names the words that merely share a character with it: 目前天气, 马上周末. */
const FORMS = [
  '(?<day>(?<![如至当當迄])今|昨|(?<![说說证證声聲表发發聪聰文透注标標写寫])明|(?<![目之以提当當眼此日月年天])大?前|(?<![之以然最随隨今此前先午日月年天])大?[后後])(?:天|(?<=[今昨明])日(?![志誌期本语語]|头条|頭條)|(?<=[今昨明])(?<part>[晚早])上?)',
  '(?<year>(?<![如至])今|(?<![过過失])去|(?<![说說证證声聲表注标標写寫])明)年',
  `(?<![以之马馬线線晚早加路网網楼樓会會一如剩留私当當上下根基版成样樣脚腳文日资資])(?<step>上上|下下|[上下本这這])[个個]?(?:(?:${WEEK})(?![期报報边邊围圍年转轉刊])(?<weekday>[一二三四五六日天](?![直定共些次个個样樣般志期气氣]|(?<![从從自].{2,4})(?<=[一天])起)|末)?|(?<month>月)(?![台亮饼餅报報度])(?:(?<date>\\d{1,2})[日号號])?)`,
  `(?<![\\d.${DIGITS}十百第每到至~-])(?<amount>\\d{1,3}|[${DIGITS}两兩十])(?:(?<days>天)|(?<months>[个個]月)|[个個]?(?:${WEEK}))[以之]?前(?![端台后後往提])`,
];
const HABIT =
  /每[天日晚早周週月年次个個逢]|总是|總是|通常|一律|默认|默認|例如|比如|今日事|明日复明日|明日黄花|的[今明]天/;

export const chinese: RelativeDates = {
  expression: new RegExp(FORMS.join('|'), 'g'),
  namesATime: (words, { before, after }) => !HABIT.test(before + words + after),
  resolve(parts, writtenOn, { before, after }) {
    const time = timeOf(parts, writtenOn);
    if (!time) return null;
    const [day, words] = time;
    // Digits on either side would run into the date.
    const gap = (neighbours: string): string => (/^\w\w$/.test(neighbours) ? ' ' : '');
    return {
      day,
      replacement: gap(before.slice(-1) + words.charAt(0)) + words + gap(words.slice(-1) + after.charAt(0)),
    };
  },
};

function timeOf(parts: Partial<Record<string, string>>, writtenOn: Day): [Day, string] | null {
  const { amount, weekday, part, date } = parts;
  const steps = STEPS[parts.day ?? parts.year ?? parts.step ?? ''] ?? 0;
  if (amount) {
    const unit: Unit = parts.days ? 'day' : parts.months ? 'month' : 'week';
    const number = Number(amount) || `${DIGITS}十`.indexOf(amount.replace(/[两兩]/, '二')) + 1;
    const day = countedFrom(writtenOn, unit, -number);
    return [day, unit === 'day' ? day : `${unit === 'week' ? day : monthOf(day)}左右`];
  }
  if (parts.day) {
    const day = addDays(writtenOn, steps);
    return [day, part ? `${day}${part}上` : day];
  }
  if (parts.year) {
    const day = periodStart(writtenOn, 'year', steps);
    return [day, `${day.slice(0, 4)}年`];
  }
  if (parts.month) {
    const first = periodStart(writtenOn, 'month', steps);
    if (!date) return [first, monthOf(first)];
    const day = addDays(first, Number(date) - 1);
    return monthOf(day) === monthOf(first) ? [day, day] : null;
  }
  const monday = periodStart(writtenOn, 'week', steps);
  if (!weekday) return [monday, `${monday}那周`];
  const day = addDays(monday, '一二三四五六日'.indexOf(weekday.replace('天', '日').replace('末', '六')));
  return [day, weekday === '末' ? `${day}那个周末` : day];
}

function monthOf(day: Day): string {
  return `${day.slice(0, 4)}年${Number(day.slice(5, 7))}月`;
}
