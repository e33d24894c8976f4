// Files to and from the user's device.
import type { ComponentChildren } from "preact";

export function saveFile(file: File): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  // Safari reads the address only after its own prompt has been answered.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

interface Props {
  accept?: string;
  onPick: (file: File) => void;
  children: ComponentChildren;
}

export function FileButton({ accept, onPick, children }: Props) {
  return (
    <label class="button file">
      {children}
      <input
        type="file"
        accept={accept}
        onChange={({ currentTarget: input }) => {
          const file = input.files?.[0];
          if (file) onPick(file);
          input.value = ""; // so that the same file can be picked again
        }}
      />
    </label>
  );
}
