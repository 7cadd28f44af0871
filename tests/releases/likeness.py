"""What a later release owes to an earlier one's replies: more fields and other words, no less."""

# With the etag, which changes whenever a reply gains a field, and the node's own address.
WORDING = {"text", "label", "description", "etag", "public_url"}


def facts(value, wording=WORDING):
    """A reply without its wording."""
    if isinstance(value, dict):
        return {key: facts(each, wording) for key, each in value.items() if key not in wording}
    return [facts(each, wording) for each in value] if isinstance(value, list) else value


def differences(then, now, path=""):
    """Where `now` has lost or changed something. What was null, being hidden, must stay so."""
    if isinstance(then, dict) and isinstance(now, dict):
        for key, value in then.items():
            if key in now:
                yield from differences(value, now[key], f"{path}/{key}")
            else:
                yield f"{path}/{key} is gone"
    elif isinstance(then, list) and isinstance(now, list):
        if len(then) != len(now):
            yield f"{path} had {len(then)} items, and has {len(now)}"
        for index, pair in enumerate(zip(then, now, strict=False)):
            yield from differences(*pair, f"{path}/{index}")
    elif type(then) is not type(now) or then != now:
        yield f"{path} was {then!r}, and is {now!r}"
