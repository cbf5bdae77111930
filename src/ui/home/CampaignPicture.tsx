import index from 'virtual:campaign-index';
import { lamplit } from '../settings/theme';

/** The picture that the build has drawn, if it is a shipped campaign. */
export function CampaignPicture({ id }: { id: string }) {
  const pictures = index.find((each) => each.id === id)?.pictures;
  if (!pictures) return null;
  return (
    <img class="sketch" alt="" decoding="async" src={lamplit.value ? pictures.lamplight : pictures.day} />
  );
}
