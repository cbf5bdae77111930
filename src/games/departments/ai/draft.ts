import type { Instruction } from '../rules/actions';
import { instruct } from '../rules/orders';
import { instructionRefusal } from '../rules/refusal';
import type { Scenario } from '../rules/scenario';
import type { View } from '../rules/state';
import { copyOf } from '../rules/umpire';

/** A seat's orders as they are written, and its command as they leave it. */
export class Draft {
  readonly orders: Instruction[] = [];
  readonly command: View;

  constructor(
    private readonly scenario: Scenario,
    view: View,
  ) {
    this.command = copyOf(view);
  }

  /** Returns false, and changes nothing, if the rules refuse it. */
  give(instruction: Instruction): boolean {
    if (instructionRefusal(this.scenario, this.command, instruction)) return false;
    instruct(this.command, instruction);
    this.orders.push(instruction);
    return true;
  }
}
