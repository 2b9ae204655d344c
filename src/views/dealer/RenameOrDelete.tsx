import { useState, type FormEvent, type ReactNode } from 'react';
import { Button } from '../../components/ui/Button';
import { TextField } from '../../components/ui/Field';
import { Problem, Stack } from '../../components/ui/Layout';
import { Sheet, SheetPresence } from '../../components/ui/Sheet';
import { InputError, orRefusal } from '../../core/formats';
import { replaceAddress } from '../../platform/navigation';
import { deleteDealer, renameDealer } from '../../store/dealers/manage';

/** Renames or deletes a saved dealer. */
export function RenameOrDelete({ name }: { readonly name: string }): ReactNode {
  const [isRenaming, setIsRenaming] = useState(false);
  const [problem, setProblem] = useState<string>();

  function close(): void {
    setIsRenaming(false);
    setProblem(undefined);
  }

  function rename(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const wanted = String(new FormData(event.currentTarget).get('name'));
    const renamed = orRefusal(() => renameDealer(name, wanted));
    if (renamed instanceof InputError) return setProblem(renamed.message);
    replaceAddress('dealer', { name: renamed });
    close();
  }

  function remove(): void {
    deleteDealer(name);
    replaceAddress('dealer');
  }

  return (
    <>
      <Button onClick={() => setIsRenaming(true)}>Rename</Button>
      <Button onClick={remove}>Delete</Button>
      <SheetPresence>
        {isRenaming && (
          <Sheet title="Rename this dealer" onClose={close}>
            <form onSubmit={rename}>
              <Stack>
                <TextField
                  label="Name"
                  name="name"
                  defaultValue={name}
                  required
                  note="It becomes a file’s name, of up to 20 letters."
                />
                {problem && <Problem>{problem}</Problem>}
                <Button type="submit" variant="primary">
                  Rename it
                </Button>
              </Stack>
            </form>
          </Sheet>
        )}
      </SheetPresence>
    </>
  );
}
