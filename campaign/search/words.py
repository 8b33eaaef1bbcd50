"""Splits text into words, and reduces them to stems."""

import re
import unicodedata
from functools import lru_cache

import snowballstemmer

STEMMERS = {"en": "english", "de": "german"}
_STOP_WORDS = {
    "en": """actually anyone anything ever exactly ok okay somebody someone something
        a about am an and any are as at be been being but by can cant could d did do does
        doesnt dont for from had has have he her him his i if im in into is isnt it its itself just
        ll m may me might my of on or our ours please re really s shall she should so some t than
        that the their them then there theres these they this those to u us ve was we were whats
        will with would you your yours""",
    "de": """aber als also am an auch auf aus bei beim bin bis da dann darf darfst das dass dein
        deine deinem deinen deiner dem den denn der des dich die dies diese diesem diesen dieser
        dieses dir doch dort du durfen durft eigentlich ein eine einem einen einer eines er es euch
        euer eure eurem euren eurer fur gibt hab habe haben habt hast hat ich ihm ihn ihr ihre ihrem
        ihren ihrer im in ins ist ja kann kannst konnen konnt mal man mein meine meinem meinen
        meiner mich mir mit muss mussen musst nun ob oder sein seine seinem seinen seiner sich sie
        sind so soll um und uns unser unsere unserem unseren vom von werden wir wird wurde zu zum
        zur aufs""",
}
# They shape a question but name no subject, so they only rank what other words have found.
_WEAK_WORDS = {
    "en": """allow allowed away back came come comes left right same use
        after again all already also another before each get gets go goes got happen happens
        how many mean means more much must need needs no not now off once one only other out
        over put still up what when where which while who why work works""",
    "de": """benutzen brauch brauche brauchen braucht her hin krieg kriegen kriegt machen
        macht nutzen ubers wieder
        alle bedeutet bekommen bekommt funktioniert geht gilt immer jede jeder kein keine
        keinen kommen kommt mehr nach nicht noch nur ohne passiert pro schon uber viel viele vor
        wann warum was welche welcher welches wem wen wenn wer wie wieviel wieviele wo wohin""",
}
STOP_WORDS = {language: frozenset(words.split()) for language, words in _STOP_WORDS.items()}
WEAK_WORDS = {language: frozenset(words.split()) for language, words in _WEAK_WORDS.items()}

# Snowball leaves it on, so that “baut” would not find “bauen”.
_GERMAN_VERB_ENDING = re.compile(r"(?<=...)(tet|et|t)$")
_WORD = re.compile(r"[^\W_]+")
_HYPHENATED = re.compile(r"[^\W_]+(?:-[^\W_]+)+")


def fold(text: str) -> str:
    """Without case, accents and soft hyphens."""
    letters = unicodedata.normalize("NFKD", text.replace("\N{SHY}", "")).casefold()
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def split(text: str) -> list[str]:
    return _WORD.findall(fold(text))


@lru_cache(maxsize=8192)
def indexed_words(text: str, language: str) -> tuple[str, ...]:
    """All but the stop words. “Set-up” gives “set” and “up”, and then “setup”."""
    joined = (word.replace("-", "") for word in _HYPHENATED.findall(fold(text)))
    stop_words = STOP_WORDS.get(language, ())
    return tuple(word for word in (*split(text), *joined) if word not in stop_words)


@lru_cache(maxsize=32768)
def stem(word: str, language: str) -> str:
    if language not in STEMMERS:
        return word
    # A stemmer keeps state as it works, so threads cannot share one.
    root = str(snowballstemmer.stemmer(STEMMERS[language]).stemWord(word))
    return _GERMAN_VERB_ENDING.sub("", root) if language == "de" else root
