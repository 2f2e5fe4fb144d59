// The game's own drawing. It knows nothing of Fateloom.

import { ROWS, type Tile } from './map.js';

export const SIZE = 20;
const COLOURS: Partial<Record<string, string>> = { '#': '#6b4a36', T: '#24552b', '~': '#3a6ea5' };

export function draw(pen: CanvasRenderingContext2D, hero: Tile, others: Iterable<Tile>): void {
  for (const [y, row] of ROWS.entries()) {
    for (let x = 0; x < row.length; x++) {
      pen.fillStyle = COLOURS[row.charAt(x)] ?? '#6f8f55';
      pen.fillRect(x * SIZE, y * SIZE, SIZE, SIZE);
      if (row[x] === 'T') dot(pen, { x, y }, '#d9482f', 4);
    }
  }
  for (const other of others) dot(pen, other, '#f1e9d8', 6);
  dot(pen, hero, '#f0c060', 9);
}

function dot(pen: CanvasRenderingContext2D, { x, y }: Tile, colour: string, radius: number): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc((x + 0.5) * SIZE, (y + 0.5) * SIZE, radius, 0, 2 * Math.PI);
  pen.fill();
  pen.stroke();
}
