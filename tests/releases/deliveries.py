"""What a paused webhook delivers once it is resumed."""

from standardwebhooks import Webhook

from tests.releases.likeness import facts

ADDRESS = "{receiver}"
"""Stands for the receiver in the files, so that old data can post to none but the test's own."""


def received(receiver, hook):
    """The payloads by their `webhook-id`, in order, once their signatures are checked."""
    requests = [each for each in receiver.requests if each.path == f"/{hook['who']}"]
    verify = Webhook(hook["secret"]).verify
    return {each.headers["webhook-id"]: facts(verify(each.body, each.headers)) for each in requests}
