/** A mistake in the user's files or settings. Any other error is a bug. */
export class InputError extends Error {
  override readonly name = 'InputError';

  /**
   * @param message One line: the cause, with the file and line where there is one, then the remedy.
   * @param setting The study setting to change, as a path such as `bars.perDay`.
   */
  constructor(
    message: string,
    readonly setting?: string,
  ) {
    super(message);
  }
}
