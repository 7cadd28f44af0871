// All that the module stores in Foundry. Every user can read it, but for `arbitre.links`.
import type { Combatant as Fighter } from "arbitre-client/types";

declare global {
  interface SettingConfig {
    /** Client scope: seats' links, by world and user. */
    "arbitre.links": Record<string, string>;
    "arbitre.bars": string;
    /** The last version told in the chat, as `<encounter>:<version>`. */
    "arbitre.told": string;
  }

  interface FlagConfig {
    /** The browser tab in which this GM is ready to write, or nothing. */
    User: { arbitre: { tab: string } };
    Combat: { arbitre: { encounter: string; version: number; label: string } };
    Combatant: {
      arbitre: Pick<Fighter, "id" | "seat" | "gauges"> & { active: boolean; states: string[] };
    };
    ActiveEffect: { arbitre: { fighter: string; key: string } };
  }
}
