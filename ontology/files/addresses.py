"""Mail addresses as people write them."""


def bare(address: str) -> str:
    """`Ann <Ann@x.org>` and `ann@x.org` are the same address."""
    # Not email.utils.parseaddr, which recurses on brackets that a subject may type.
    if "<" in address:
        address = address.rpartition("<")[2].partition(">")[0]
    return address.strip().lower()
