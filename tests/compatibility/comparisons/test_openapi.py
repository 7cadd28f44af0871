"""Which changes to an OpenAPI document count as breaks."""

import re

import yaml

from tests.compatibility.comparisons.tables import assert_named, edited, rows
from tests.compatibility.surfaces.openapi import breaks, describe

# `@Name` stands for a reference. Request is sent, Reply is read, and Sheet is both.
SAMPLE = """
webhooks:
  fight.ended: {post: {requestBody: {content: {text/plain: {schema: {}}}}}}
paths:
  /fights:
    post:
      operationId: play
      tags: [fights]
      summary: Play
      security: [{seat: []}, {spectator: []}]
      parameters:
        - {name: limit, in: query, schema: {type: integer, maximum: 100, default: 20}}
        - {$ref: "#/components/parameters/lang"}
      requestBody: {required: false, content: {application/json: {schema: @Request}}}
      responses:
        "200":
          headers: {ETag: {schema: {type: string}}}
          content: {text/json: {schema: @Reply}}
        "404": {description: Not found}
    get: {operationId: list, security: [], responses: {}}
components:
  securitySchemes: {seat: {type: http, scheme: bearer, description: A token}}
  parameters: {lang: {name: lang, in: query, schema: {type: string}}}
  schemas:
    Request:
      type: object
      additionalProperties: false
      required: [actor]
      x-one-of: [[amount, formula]]
      properties:
        actor: {type: string, minLength: 1, maxLength: 200}
        amount: {type: integer, minimum: 0, maximum: 10}
        formula: {anyOf: [{type: string, pattern: d}, {type: "null"}]}
        force: {type: boolean, description: "Waive costs. Default: `false`."}
        stance: {type: string, enum: [attack, defense]}
        sheets: {type: array, items: @Sheet, maxItems: 5}
        answers: {type: object, additionalProperties: {type: string, maxLength: 9}}
    Reply:
      type: object
      required: [version, phase]
      properties:
        version: {type: integer}
        phase: {type: string, enum: [setup, combat]}
        at: {type: string, format: date-time}
        description: {type: string, maxLength: 50}
        events: {type: array, items: @Event}
        sheet: @Sheet
    Sheet: {type: object, required: [might], properties: {might: {type: number, maximum: 5}}}
    Event:
      oneOf: [@Hit, @OtherEvent]
      discriminator: {propertyName: type, mapping: {hit: "#/components/schemas/Hit"}}
    Hit: {type: object, properties: {type: {type: string, const: hit}}}
    OtherEvent: {type: object, properties: {type: {type: string, not: {enum: [hit]}}}}
    Update: {type: object, required: [view], properties: {view: {type: object}}}
"""
NULLABLE = '{anyOf: [{type: %s}, {type: "null"}]}'
BREAKS = {
    "payload removed": ("fight.ended", "fight.over", "webhooks/fight.ended was removed"),
    "route removed": ("/fights:", "/duels:", "POST /fights was removed"),
    "operationId changed": ("operationId: play", "operationId: act", "operationId play"),
    "tag changed": ("[fights]", "[duels]", "tag fights"),
    "parameter removed": ("name: limit", "name: most", "query limit was removed"),
    "shared parameter removed": ("name: lang", "name: locale", "query lang was removed"),
    "parameter required": ("name: limit", "required: true, name: limit", "limit is now required"),
    "parameter's default": ("default: 20", "default: 10", "default 20, and has 10"),
    "parameter's bound": ("maximum: 100", "maximum: 99", "limit has a lower maximum"),
    "body required": ("required: false", "required: true", "requires a body"),
    "status removed": ('"404"', '"410"', "status 404"),
    "body's media type": ("application/json", "text/yaml", "application/json was removed"),
    "reply's media type": ("text/json", "text/yaml", "text/json was removed"),
    "header removed": ("ETag", "Tag", "ETag was removed"),
    "scheme withdrawn": (", {spectator: []}", "", "lets in spectator"),
    "second scheme asked": ("{seat: []}", "{seat: [], admin: []}", "lets in seat"),
    "open route closed": ("security: [],", "security: [{seat: []}],", "lets in anyone"),
    "scheme changed": ("bearer", "basic", "securitySchemes/seat"),
    "component renamed": ("Update:", "Change:", "schemas/Update was removed"),
    "input removed": ("stance:", "pose:", "Request.stance was removed"),
    "input retyped": ("type: boolean", "type: string", "Request.force can no longer be boolean"),
    "input required": ("[actor]", "[actor, force]", "Request.force is now required"),
    "input not nullable": (', {type: "null"}', "", "formula can no longer be null"),
    "input kept for the GM": ("type: boolean", "type: boolean, x-gm-only: true", "GM only"),
    "input enum member": ("attack, defense", "attack", "'defense'"),
    "input made an enum": ("minLength: 1", "enum: [a], minLength: 1", "became an enum"),
    "default changed": ("`false`", "`true`", "default false, and has true"),
    "default removed": (" Default: `false`.", "", "default false"),
    "default added": ("minimum: 0", 'minimum: 0, description: "Default: `1`."', "Request.amount"),
    "higher minimum": ("minimum: 0", "minimum: 1", "higher minimum"),
    "exclusive minimum": ("minimum: 0", "exclusiveMinimum: 0", "higher minimum"),
    "new step": ("minimum: 0", "minimum: 0, multipleOf: 5", "multiple of 5"),
    "shorter text": ("maxLength: 200", "maxLength: 100", "lower maxLength"),
    "longer list": ("maxItems: 5", "maxItems: 5, minItems: 1", "higher minItems"),
    "shorter map values": ("maxLength: 9", "maxLength: 8", "Request.answers.*"),
    "other pattern": ("pattern: d", "pattern: k", "`pattern`"),
    "new one-of group": ("formula]]", "formula], [force, stance]]", "exactly one of force"),
    "old field in a group": ("formula]]", "formula, force]]", "exactly one of amount"),
    "reply field removed": ("description: {type", "story: {type", "Reply.description was removed"),
    "reply field optional": ("[version, phase]", "[phase]", "Reply.version is no longer always"),
    "reply field nullable": ("{type: integer}", NULLABLE % "integer", "may now be null"),
    "reply field widened": ("{type: integer}", "{type: number}", "Reply.version"),
    "reply format": ("date-time", "date", "Reply.at"),
    "reply enum member": ("setup, combat", "combat", "'setup'"),
    "reply's items retyped": ("items: @Event", "items: @Hit", "Reply.events[]"),
    "stream's field optional": ("required: [view], ", "", "Update.view"),
    "union member removed": ("@Hit, ", "", "Event can no longer be Hit"),
    "discriminator entry": ("{hit: ", "{blow: ", "discriminator entry hit"),
    "discriminator's field": ("propertyName: type", "propertyName: kind", "told apart by type"),
    "tag of an event": ("const: hit", "const: blow", "'hit'"),
    "two-way field optional": ("required: [might], ", "", "Sheet.might is no longer always"),
    "two-way field required": ("[might]", "[might, luck]", "Sheet.luck is now required"),
    "two-way field nullable": ("{type: number, maximum: 5}", NULLABLE % "number", "may now be"),
    "two-way bound": ("maximum: 5", "maximum: 4", "Sheet.might has a lower maximum"),
    "two-way schema closed": ("Sheet: {", "Sheet: {additionalProperties: false, ", "other prop"),
}
ADDITIONS = {
    "route": ("    get:", "    put: {operationId: set, responses: {}}\n    get:"),
    "parameter": ("- {$ref", "- {name: as, in: query, schema: {}}\n        - {$ref"),
    "status": ('"404"', '"409": {}\n        "404"'),
    "scheme accepted": ("{spectator: []}", "{spectator: []}, {admin: []}"),
    "route opened": ("[{seat: []}, {spectator: []}]", "[]"),
    "component": ("Update:", "Snapshot: {type: object}\n    Update:"),
    "optional input": ("stance:", "secret: {type: boolean}\n        stance:"),
    "input made optional": ("[actor]", "[]"),
    "input made nullable": ("{type: string, minLength: 1, maxLength: 200}", NULLABLE % "string"),
    "input widened": ("type: integer, minimum", "type: number, minimum"),
    "looser bounds": ("minimum: 0, maximum: 10", "minimum: -1"),
    "pattern dropped": (", pattern: d", ""),
    "input enum member": ("attack, defense", "attack, center, defense"),
    "input enum opened": (", enum: [attack, defense]", ""),
    "new field in a group": ("formula]]", "formula, share]]"),
    "alternative to a required field": (
        "[actor]\n      x-one-of: [",
        "[]\n      x-one-of: [[actor, group], ",
    ),
    "reply field": ("phase]\n      properties:", "phase, n]\n      properties:\n        n: {}"),
    "reply field always sent": ("[version, phase]", "[version, phase, at]"),
    "reply enum member": ("setup, combat", "setup, combat, closed"),
    "reply bound": ("maxLength: 50", "maxLength: 40"),
    "event in the union": ("@Hit, ", "@Hit, @Miss, "),
    "event in the discriminator": ("{hit: ", "{miss: Miss, hit: "),
    "event known to OtherEvent": ("enum: [hit]", "enum: [hit, miss]"),
    "two-way optional field": ("{might:", "{luck: {type: integer}, might:"),
    "two-way looser bound": ("maximum: 5", "maximum: 6"),
    "reworded field": ("Waive costs.", "Pay nothing."),
    "reworded route": ("summary: Play", "summary: Act"),
    "reworded scheme": ("A token", "A seat's token"),
}


def load(text):
    text = re.sub(r"@(\w+)", r'{$ref: "#/components/schemas/\1"}', text)
    return describe(yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)))


def compare(old, new):
    return list(breaks(load(SAMPLE), load(edited(SAMPLE, old, new))))


@rows(BREAKS)
def test_a_break_is_named(row):
    assert_named(compare(*row[:2]), row[2])


@rows(ADDITIONS)
def test_an_addition_passes(row):
    assert compare(*row) == []
