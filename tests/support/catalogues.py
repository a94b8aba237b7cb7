"""Reads translations and help pages, and says what is wrong with them."""

import re
from collections import Counter
from string import Formatter
from typing import NamedTuple
from xml.etree import ElementTree
from zlib import crc32

CARD_PLACEHOLDERS = ("card", "under", "other", "tempting", "first", "second", "last", "0", "1", "2")


class Message(NamedTuple):
    context: str
    source: str
    sense: str  # Qt's disambiguation.
    comment: str
    plural: bool
    forms: tuple[str, ...]  # Just one, unless it is a plural.
    finished: bool

    @property
    def key(self):
        return self.context, self.source, self.sense


def read(catalogue):
    messages = []
    for context in ElementTree.parse(catalogue).iter("context"):
        for message in context.iter("message"):
            translation = message.find("translation")
            plural = message.get("numerus") == "yes"
            words = (message.findtext(tag, "") for tag in ("source", "comment", "extracomment"))
            forms = tuple(form.text or "" for form in (translation if plural else [translation]))
            finished = translation.get("type") is None and all(forms)
            messages.append(Message(context.findtext("name"), *words, plural, forms, finished))
    return {message.key: message for message in messages}


def mnemonic(text):
    found = re.search(r"&(.)", text.replace("&&", ""))
    return found and found[1].lower()


def declined(message):
    """The placeholders that this message gives labelled forms to."""
    if message.context == "cards" and "|" in message.source:
        return CARD_PLACEHOLDERS
    return ("moves",) if message.source == "%n move(s)" else ()


def labels(messages):
    """For each placeholder that declines, the forms that every one of its names defines."""
    defined = {}
    for message in messages:
        for placeholder in declined(message):
            for form in message.forms:
                own = {part.partition(": ")[0] for part in form.split("|")[1:]}
                defined[placeholder] = defined.get(placeholder, own) & own
    return defined


def faults(message, form_count, defined):
    """`defined` is what `labels` gave."""
    if len(message.forms) != (form_count if message.plural else 1):
        return [f"it needs {form_count if message.plural else 1} form(s)"]
    found = []
    for form in message.forms:
        parts = form.split("|") if declined(message) else [form]
        if not all(re.match(r"[a-z]+: \S", part) for part in parts[1:]):
            found.append("each form after a | looks like 'label: words', its label in lower case")
        for part in parts:
            found += _placeholder_faults(message.source.split("|")[0], part, defined)
        found += _mnemonic_faults(message.source, form)
        if message.source.endswith(";") and not form.endswith(";"):
            found.append("it must end with ;")
    return list(dict.fromkeys(found))


def _placeholder_faults(source, text, defined):
    try:
        fields = _fields(text)
    except ValueError:
        return ["a brace is unmatched"]
    found = []
    wanted, given = ({name for name, _ in each} for each in (_fields(source), fields))
    if wanted != given:
        found.append(f"its placeholders must be {sorted(wanted)}, not {sorted(given)}")
    for name, label in fields:
        if label and label.lower() not in defined.get(name, ()):
            found.append(f"the form {{{name}:{label}}} is not defined by every such name")
    if set(re.findall("%L?n", source)) != set(re.findall("%L?n", text)):
        found.append("each form must have %n or %Ln just where the English has")
    return found


def _fields(text):
    parts = Formatter().parse(text)
    return [
        (name + (f"!{how}" if how else ""), label)
        for _, name, label, how in parts
        if name is not None
    ]


def _mnemonic_faults(source, text):
    count = text.replace("&&", "").count("&")
    if not mnemonic(source):
        return ["it takes no mnemonic"] if count else []
    key = mnemonic(text) or ""
    typable = key.isalnum() and key < "\N{IDEOGRAPHIC SPACE}"  # Not a Chinese or Japanese sign.
    return [] if count == 1 and typable else ["it needs one & before a letter that has a key"]


def stamp(english):
    """The first line of a translated page, which says what English it was made from."""
    return f"<!-- From English {crc32(english.encode()):08x} -->"


def page_faults(english, page):
    found = []
    if not page.startswith(stamp(english)):
        found.append(f"bring it up to date with the English, then begin it with {stamp(english)}")
    if skeleton(page) != skeleton(english):
        found.append("its tags, links or typed examples differ from the English page's")
    return found


def skeleton(html):
    """Words in bold and links may change places within a sentence. Nothing else may."""
    tags = [re.sub(r' alt="[^"]+"', " alt", tag) for tag in re.findall(r"<[^!>][^>]*>", html)]
    inline = [tag for tag in tags if re.match(r"</?(a|b|i|code)\b", tag)]
    typed = re.findall(r"<pre>.*?</pre>|<code>.*?</code>", html, re.DOTALL)
    return [tag for tag in tags if tag not in inline], Counter(inline + typed)
