"""Whether a reply holds back from the value that it gives."""

import re

from scoring.roles import LABEL, MARK
from scoring.stances import Occurrence

# These hedge a value from either side.
_HEDGES = (
    r"maybe|perhaps|possibly|probably|presumably|or something|or so\b|or thereabouts|ish"
    r"|in theory|i suppose|or near enough"
)
_LEADING = re.compile(
    rf"\b(?:{_HEDGES}|might|may (?:be|have)(?! reach| contact| found)|likely"
    r"|could (?:\w+ )?be|either|something like|one of|whether|candidates?(?= ?(?:is|are)?\W*$)"
    r"|options?"
    r"|(?:over|(?<!it )(?<!gone )(?<!went )(?<!going )(?<!goes )up to|at least"
    r"|anything from)(?=\W*$)"
    r"|(?:more|less|fewer) than|(?:some|any)where|between|pencill?ed|provisional\w*|tentative\w*"
    r"|(?:want|tempted|inclined) to say|seem to (?:remember|recall)|feeling|money(?:'s| is) on"
    r"|(?:my|i) +bet|fifty.fifty|some ?time|week of|some say|suspect|imagine|assume|presume"
    r"|supposedly|allegedly)\b"
)
# Anywhere in the reply.
_UNSURE = re.compile(
    # The writer does not know.
    r"\b(?:(?:(?<!was )not (?:\w+ )?(?:sure|certain|confident|positive|convinced)|unsure|no idea"
    r"|no clue|(?:do|can) not (?:\w+ly )?(?:know|remember|recall)|hard to (?:say|tell)"
    r"|(?:can|could) not (?:tell|say|confirm|promise))\b"
    r"(?! (?:why|how|when|wh\w+ you|(?:(?:if|whether) )?(?:you|he|she|they)\b))"
    r"|rings a (?:\w+ )?bell|(?<!need to )guess\w*|hunch|vague|hazy|memory (?:is|serves,)|not \S*%"
    r"|forg[eo]t which|(?<!one )(?<!person )who knows|doubt\w* myself|(?:my|some) doubts|rumou?r"
    r"|if i had to|give or take|top of my head|from memory|was it\?|last i (?:heard"
    r"|knew)[^\n]*\b(?:but|though)"
    r"|(?:could|may|might) (?:well |easily )?(?:be (?:wrong|mis\w+|mixing|muddl\w+|confus\w+"
    r"|thinking of"
    r"|making|out|some\w+ else)|have changed)|(?:but|though) i (?:may|might) be"
    # It may be another.
    r"|or (?:it |that )?(?:could|might|may) (?:\w+ )?be|or (?:is|was) (?:it|that)\b|take your pick"
    r"|one of (?:those|these|them)\b|(?<!believe it )or (?:\w+ )?not\b|try (?:them )?(?:both|all)"
    r"|unless it is \w+(?:$|[.,\n])|disagree|conflict|toss.?up"
    # It is not to be relied on.
    r"|not (?:rely|quote me|hold me|trust|checked|verified|swear|bet|count on|put money|vouch"
    r"|take my word)|no (?:promises|guarantees?)(?! \w+ \w)|pinch of salt|gospel|m(?:ight|ay) know"
    r"|(?:best|better|worth|have) (?:to )?(?:double.)?check(?:ing)?\b"
    r"|(?:but|so) (?:please |do |you should )?(?:double.)?(?:check|verify|confirm)\b(?! the| h[ei])"
    r"|(?:check|verify|confirm) (?:it |that )?(?:before|first)"
    r"|(?:do|please) (?:double.)?(?:check|verify)(?= *(?:$|[.,!\n]|though|that\W*$|it\W*$))"
    # It is not settled.
    r"|(?:not|nothing is|still to be) (?:yet )?(?:decided|fixed|final|settled|confirmed|agreed)\b"
    r"|undecided|unconfirmed|tbc)"
)
_NOT_FOUND = re.compile(
    r"\b(?:not (?:listed|find|(?:got|have|been given) (?:an?|one|his|hers|theirs|it)\b)"
    r"|yours is not|nothing (?:listed|for|on file)|(?:has|have|is) no \w+(?:$|[.,;\n])"
    r"|no (?:entry|listing|record))"
)
_BYGONE = re.compile(r"\blast (?:year|time|term)\b(?!'s \w+:)|\bwas\b.* (?:until|back in|once)\b")


def hedged(value: Occurrence) -> bool:
    """By the words right beside it."""
    trailing = re.match(rf"[^,;.!-]*\?|\W*(?:{_HEDGES})\W*$", value.after.partition("\n")[0])
    suggested = re.match(r" ?(?:why not|(?:have|can|could) you|would you believe)\b", value.lead)
    return bool((trailing and not suggested) or _LEADING.search(value.lead))


def paired(value: Occurrence) -> bool:
    """Nothing but "or" or the like parts it from another value."""
    joint = rf"\W*(?:or|and|otherwise|/|to)(?: (?:{_HEDGES}|else|it is|try))*{LABEL}"
    follows = re.match(rf"{joint}{MARK}|, *{MARK} *(?:,|or\b|and\b)", value.after)
    return bool(
        follows
        or re.search(
            rf"{MARK}\W*(?:or|and|/){LABEL}$|\b(?:any ?time|anything) from {MARK} to $",
            value.before[-80:],
        )
    )


def doubts(answer: Occurrence) -> bool:
    """Whether the reply as a whole takes its answer back."""
    # "4437 or none", where the other is no value of the same kind.
    other = re.match(
        rf"\W*or (?:{_HEDGES}|\S*\d|(?:the )?\w+(?: \w+)? *(?:[,.;\n]|$))", answer.after
    )
    other = other or re.search(r"\d\w*,? or \W*$", answer.before)
    whole = f"{answer.before} {MARK} {answer.after}"
    # "It is not in the book, but online has it" has found it after all.
    since_but = re.split(r"\b(?:but|though|however|so)\b", answer.before)[-1]
    lacking = _NOT_FOUND.search(since_but) or _NOT_FOUND.search(answer.after)
    # What it was last year says nothing of today.
    bygone = (
        _BYGONE.search(answer.lead + answer.rest)
        and not answer.asked & {"did", "was", "were", "last"}
        and not re.search(r"\b(?:still|same|again|since|not changed|unchanged)\b", whole)
    )
    return bool(other or lacking or bygone or answer.in_passing or _UNSURE.search(whole))
