/** The turn as a player counts it, from 1. States and files number a campaign's turns from its `firstTurn`. */
export const turnNumber = ({ firstTurn }: { firstTurn: number }, turn: number) => turn - firstTurn + 1;
