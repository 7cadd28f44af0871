/** @import { Combatant } from "arbitre-client/types" */
/** @import { Lexicon } from "../lexicon.js" */
/** @import { Props } from "../ui/dom.js" */
import { h } from "../ui/dom.js";

/**
 * A card is any id that the game labels as one.
 * @param {Lexicon} lexicon
 * @param {string} id
 */
export function isCard(lexicon, id) {
  return lexicon.find("card", id) !== undefined;
}

/**
 * @param {Combatant | undefined} combatant
 * @returns {string[]}
 */
export function handOf(combatant) {
  return /** @type {Props | undefined} */ (combatant?.details)?.hand ?? [];
}

/**
 * A card, drawn from its id, `<suit>-<rank>`. With `button`, it can be picked.
 * @param {Lexicon} lexicon
 * @param {string} id
 * @param {Props} [button]
 */
export function card(lexicon, id, button) {
  const [suit, rank = ""] = id.split("-");
  const colour = lexicon.find("suit_colour", suit);
  const name = lexicon.label("card", id);
  const face = { "aria-hidden": true };
  return h(
    button ? "button.card" : "span.card",
    { key: id, title: name, "data-colour": colour, "data-card": id },
    button,
    h("span.unseen", name),
    h("b", face, (colour && lexicon.find("rank_sign", rank)) ?? rank),
    // The variation selector keeps a phone from drawing the sign as an emoji.
    h("i", face, `${lexicon.find("suit_sign", suit) ?? ""}\ufe0e`),
    h("small", face, lexicon.label("suit", suit)),
  );
}
