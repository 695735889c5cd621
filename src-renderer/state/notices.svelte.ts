export interface Notice {
  text: string;
  isError?: boolean;
  action?: { label: string; run(): void };
}

const SHOWN_FOR_MS = 5000;

/** Messages that belong to no setting. Errors and offers stay until they are dismissed. */
class Notices {
  shown = $state.raw<Notice[]>([]);

  show(notice: Notice): void {
    this.shown = [...this.shown.filter(({ text }) => text !== notice.text), notice];
    if (!notice.isError && !notice.action) setTimeout(() => this.dismiss(notice), SHOWN_FOR_MS);
  }

  dismiss(notice: Notice): void {
    this.shown = this.shown.filter((other) => other !== notice);
  }
}

export const notices = new Notices();
