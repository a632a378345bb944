export function isChinese(text: string): boolean {
  return (text.match(/\p{Script=Han}/gu)?.length ?? 0) > (text.match(/[a-z]{2,}/gi)?.length ?? 0);
}
