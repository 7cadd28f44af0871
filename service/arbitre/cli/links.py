"""Links into the pages. A token goes in the fragment, which browsers send to no server."""


def seat_link(url: str, token: str) -> str:
    return f"{url.rstrip('/')}/#token={token}"


def gm_access(url: str, token: str) -> str:
    return f"GM token: {token}\nGM link:  {seat_link(url, token)}"
