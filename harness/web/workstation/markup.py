"""The only way by which a scenario's or a study's text becomes markup."""

import re
from functools import cache, lru_cache

import nh3
from markdown_it import MarkdownIt


def from_html(html: str) -> str:
    """No script, style, image or form is left, and no link that leads out of the workstation."""
    return _cleaner(outside=False).clean(html)


@lru_cache(maxsize=4096)
def from_markdown(text: str, outside: bool = False) -> str:
    """With `outside`, links to the real web are kept, as a consent form may need them."""
    return _cleaner(outside).clean(_markdown().render(text))


@cache
def _markdown() -> MarkdownIt:
    # Without HTML, an `<answer task="Q1">` in a manual stays visible.
    return MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])


@cache
def _cleaner(outside: bool) -> nh3.Cleaner:
    def link(tag: str, attribute: str, value: str) -> str | None:
        if attribute != "href" or value.startswith("mailto:"):
            return value
        if re.fullmatch(r"\w[\w.-]*", value):
            return f"#web/{value}"
        return value if outside else None

    return nh3.Cleaner(
        tags=nh3.ALLOWED_TAGS - {"img", "area", "map"},
        clean_content_tags={"script", "style", "title"},
        attributes={"a": {"href"}, "td": {"colspan", "rowspan"}, "th": {"colspan", "rowspan"}},
        attribute_filter=link,
    )
