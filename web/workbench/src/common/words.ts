// Ids and numbers, for a reader.

export const spaced = (id: string): string => id.replaceAll('_', ' ');
export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
export const messageOf = (thrown: unknown): string =>
  thrown instanceof Error ? thrown.message : String(thrown);

/** To three significant figures, but with every digit before the point. */
export function figure(value: number): string {
  return String(Math.abs(value) >= 100 ? Math.round(value) : Number(value.toPrecision(3)));
}

export function signed(value: number): string {
  return `${value < 0 ? '−' : '+'}${figure(Math.abs(Number(value.toFixed(2))))}`;
}

/** What is possible is never shown as 0%, nor what is uncertain as 100%. */
export function percent(share: number, language = 'en'): string {
  const written = (it: number): string =>
    it.toLocaleString(language, { style: 'percent', maximumFractionDigits: 1 });
  if (share > 1e-12 && share < 0.0005) return `<${written(0.001)}`;
  if (share > 0.9995 && share < 1 - 1e-9) return `>${written(0.999)}`;
  return written(share);
}

export function count(number: number, one: string, many = `${one}s`): string {
  return `${number.toLocaleString('en')} ${number === 1 ? one : many}`;
}
