"""Mail addresses as people write them."""


def bare(address: str) -> str:
    """`Ann <Ann@x.org>` and `ann@x.org` are the same address."""
    # Not email.utils.parseaddr, which recurses on brackets that a subject may type.
    if "<" in address:
        address = address.rpartition("<")[2].partition(">")[0]
    return address.strip().lower()


def with_name(name: str, address: str) -> str:
    """As a person would type it; `formataddr` would encode a name such as Zoë."""
    name = name.replace("\\", "").replace('"', "'")
    quoted = f'"{name}"' if set(name) & set("()<>[]:;@,") else name
    return f"{quoted} <{address}>" if name else address
