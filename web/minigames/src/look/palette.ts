// The colours and type that every game shares.

export const INK = '#241a2b';
export const NIGHT = '#191522';
export const CREAM = '#fff4dc';
export const PAPER = '#f1dfb4';
export const GOLD = '#ffc94d';
export const EMBER = '#f0812e';
export const ROSE = '#ff8f85';
export const MINT = '#9be8a8';
export const WOOD = '#8f5b36';
export const STEEL = '#d3dce6';
export const SKIN = '#e8b48a';
export const SHADE = '#00000038';

export const SERIF = 'Georgia, "Noto Serif", "DejaVu Serif", serif';
export const SANS = 'system-ui, "Segoe UI", Roboto, sans-serif';
