/** A bar beside the figure that it draws. `reach` is a longer, outlined one behind it. */
export function Bar({ share, reach, second }: { share: number; reach?: number; second?: boolean }) {
  return (
    <span class={second ? "bar second" : "bar"} aria-hidden="true">
      {reach !== undefined && <i class="bar-reach" style={{ "--share": reach }} />}
      {share > 0 && <i class="bar-fill" style={{ "--share": share }} />}
    </span>
  );
}
