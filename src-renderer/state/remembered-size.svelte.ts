/** A size in pixels that outlives the window. */
export class RememberedSize {
  #pixels: number;

  constructor(
    private readonly key: string,
    initial: number,
  ) {
    this.#pixels = $state(Number(localStorage.getItem(key)) || initial);
  }

  get pixels(): number {
    return this.#pixels;
  }

  set pixels(pixels: number) {
    this.#pixels = pixels;
    localStorage.setItem(this.key, String(pixels));
  }
}
