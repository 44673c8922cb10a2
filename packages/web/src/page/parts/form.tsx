import type { VNode } from "preact";
import type { Children } from "./basics.tsx";

interface FormProps extends Children {
  onSubmit(): unknown;
  /** Any field has changed, so what is shown below no longer answers the form. */
  onEdit?(): unknown;
}

export const Form = ({ onSubmit, onEdit, children }: FormProps): VNode => (
  <form
    class="stack"
    onInput={onEdit}
    onSubmit={(event) => {
      event.preventDefault();
      onSubmit();
    }}
  >
    {children}
  </form>
);

interface FieldProps {
  label: string;
  value: string;
  onChange(value: string): void;
  placeholder?: string;
  rows?: number;
  type?: "text" | "password" | "search";
  optional?: boolean;
}

export function Field({ label, value, onChange, placeholder, rows, type = "text", optional }: FieldProps): VNode {
  const shared = {
    value,
    placeholder,
    required: !optional,
    spellcheck: false,
    autocomplete: "off",
    autocapitalize: "off" as const,
    onInput({ currentTarget: input }: { currentTarget: HTMLInputElement | HTMLTextAreaElement }) {
      // To the browser, spaces alone fill a required field.
      input.setCustomValidity(optional || input.value.trim() ? "" : "Fill this in first.");
      onChange(input.value);
    },
  };
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is inside, behind a condition
    <label class="field">
      <span>{label}</span>
      {rows ? <textarea rows={rows} {...shared} /> : <input type={type as "text"} {...shared} />}
    </label>
  );
}
