import type { Attachment } from 'svelte/attachments';

const GAP = 4;

/** Holds a fixed element against one side of its parent, inside the window. The settings panel would clip any other. */
export function floating(side: 'above' | 'below'): Attachment<HTMLElement> {
  return (element) => {
    const anchor = element.parentElement ?? element;
    function place(): void {
      const { left, top, bottom } = anchor.getBoundingClientRect();
      const { offsetWidth, offsetHeight } = element;
      const above = top - GAP - offsetHeight;
      const isAbove = side === 'above' ? above >= 0 : bottom + GAP + offsetHeight > innerHeight;
      element.style.top = `${isAbove ? above : bottom + GAP}px`;
      element.style.left = `${Math.min(left, innerWidth - GAP - offsetWidth)}px`;
    }
    const observer = new ResizeObserver(place);
    for (const watched of [anchor, element, document.body]) observer.observe(watched);
    addEventListener('scroll', place, true);
    return () => {
      observer.disconnect();
      removeEventListener('scroll', place, true);
    };
  };
}
