/** Why a form's task failed, shown at the field that is at fault. */
import { Input } from "@mantine/core";
import { createContext, use, useEffect, useId, useState, type SyntheticEvent } from "react";
import { createPortal } from "react-dom";
import { faultOf, messageOf } from "../api/errors.ts";
import { Problems } from "./states.tsx";

interface Failure {
  message: string;
  /** Null where no field on screen is at fault. */
  field: HTMLElement | null;
}

/** The field whose `data-path` is this path of the server's input, or else the nearest part that holds it. */
function findField(form: Element, path: string): HTMLElement | null {
  const field = form.querySelector<HTMLElement>(`[data-path="${CSS.escape(path)}"]`);
  return field ?? (path.includes(".") ? findField(form, path.slice(0, path.lastIndexOf("."))) : null);
}

function unfold(field: Element): void {
  field.closest("details")?.setAttribute("open", "");
}

function FieldFailure({ message, field }: { message: string; field: HTMLElement }) {
  const id = useId();
  useEffect(() => {
    unfold(field);
    field.setAttribute("aria-errormessage", id);
    field.setAttribute("aria-invalid", "true");
    field.focus();
    return () => {
      field.removeAttribute("aria-errormessage");
      field.removeAttribute("aria-invalid");
    };
  }, [field, id]);
  return createPortal(
    <Input.Error id={id} role="alert" mt={5} style={{ overflowWrap: "anywhere" }}>
      {message}
    </Input.Error>,
    field.closest(".mantine-InputWrapper-root") ?? field,
  );
}

/**
 * A form has one failure at most, which goes as soon as anything is edited or tried again. Spread `formProps` on the
 * form, and put `shown` where failures of the whole form should appear.
 */
export function useFailure() {
  const [form, setForm] = useState<HTMLElement | null>(null);
  const [failure, setFailure] = useState<Failure>();
  const clear = () => setFailure(undefined);

  function show(error: unknown) {
    const fault = faultOf(error);
    const field = form && fault && findField(form, fault.path);
    setFailure(field ? { message: fault.problem, field } : { message: messageOf(error), field: null });
  }
  const formProps = {
    ref: setForm,
    onChange: clear,
    // Choosing from a Select fires no change event.
    onClick: ({ target }: SyntheticEvent) => (target as Element).closest("[role=option]") && clear(),
    onInvalidCapture: ({ target }: SyntheticEvent) => unfold(target as Element),
  };
  const shown = failure?.field ? (
    <FieldFailure message={failure.message} field={failure.field} />
  ) : (
    <Problems messages={[failure?.message]} />
  );
  return { show, clear, hasFailed: Boolean(failure), formProps, shown };
}

export const FailureContext = createContext<ReturnType<typeof useFailure> | null>(null);

/** For a part of a form with a task of its own, such as a connection test. */
export function useFormFailure() {
  const failure = use(FailureContext);
  if (!failure) throw new Error("useFormFailure works only inside a form.");
  return failure;
}
