import { download } from '../state/download';
import type { Session } from '../state/session.svelte';
import { palette } from './palette';

const PAINT = ['fill', 'stroke', 'color', 'font-size', 'font-family'];
const CAPTION_HEIGHT = 28;
const BOTTOM_MARGIN = 6;
const SHARPNESS = 2;

export async function imageOfSvg(svg: SVGSVGElement): Promise<HTMLImageElement> {
  // An image has no style sheet, so the colours that variables gave are written into it.
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const copies = [copy, ...copy.querySelectorAll('*')];
  [svg, ...svg.querySelectorAll('*')].forEach((element, index) => {
    const style = getComputedStyle(element);
    for (const name of PAINT) copies[index].setAttribute(name, style.getPropertyValue(name));
  });
  copy.style.fontFamily = palette().font;
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();
  return image;
}

/** Saves a picture under a caption. */
export function savePng(
  picture: HTMLCanvasElement | HTMLImageElement,
  title: string,
  session: Session,
): void {
  const scale = picture instanceof HTMLCanvasElement ? devicePixelRatio : SHARPNESS;
  const stretch = picture instanceof HTMLCanvasElement ? 1 : SHARPNESS;
  const [width, height, top] = [picture.width * stretch, picture.height * stretch, CAPTION_HEIGHT * scale];
  const canvas = Object.assign(document.createElement('canvas'), {
    width,
    height: top + height + BOTTOM_MARGIN * scale,
  });
  const context = canvas.getContext('2d');
  if (!context) return;

  const { background, text, font } = palette();
  context.fillStyle = background;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(picture, 0, top, width, height);
  context.fillStyle = text;
  context.font = `600 ${12 * scale}px ${font}`;
  context.fillText(
    `${session.stage === 'data' ? session.shown.name : session.target}${session.isSimulated ? ' (simulated)' : ''}: ${title}`,
    12 * scale,
    18 * scale,
  );

  canvas.toBlob((blob) => blob && download(blob, title, 'png', session));
}
