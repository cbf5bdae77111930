import { useState } from 'preact/hooks';
import { Button } from '../common/Button';
import { Dialog } from '../common/Dialog';
import { NameField } from './NameField';

interface Props {
  name: string;
  onRename: (name: string) => void;
  onClose: () => void;
}

export function RenameDialog({ name: old, onRename, onClose }: Props) {
  const [name, setName] = useState(old);
  const rename = () => {
    if (!name.trim()) return;
    onRename(name.trim());
    onClose();
  };
  return (
    <Dialog
      title="Rename"
      onClose={onClose}
      buttons={
        <Button tone="primary" refusal={!name.trim() && 'A game needs a name.'} onClick={rename}>
          Save
        </Button>
      }
    >
      <NameField name={name} onChange={setName} onDone={rename} />
    </Dialog>
  );
}
