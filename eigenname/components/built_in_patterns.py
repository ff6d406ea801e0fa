"""Personal details that have a form, as they are written in Germany, Austria and Switzerland.

The form is enough: a number with a wrong check digit is still personal. Every repeat is bounded,
so each pattern runs in linear time. Where there is a group `it`, the rest is only context.
"""

_SPACE = r"[ \xa0\u202f]"
UNIT = rf"""
    {_SPACE}? (?: (?: [mµμkc]?[glm] | mmol | mmHg | I\.?E | U | kcal | Hz | Gy | W | Euro | EUR
                    | CHF | Uhr | h | min | Stück | Watt | Meter | Mal | Wörter | Zeichen | Leute
                    | Personen | Einwohner | Tage | Jahre | Punkte | Seiten )\b
                | [%€$°] | /[µμmnd]?l\b )
"""

_EMAIL = r"""
    (?<![\w.+%-]) [\w.+%'-]{1,64}+ (?: @ | [ ]?[(\[](?:at|ät)[)\]][ ]? )
    [\w-]{1,63}+ (?: (?:\.|[ ]?[(\[](?:dot|punkt)[)\]][ ]?) [\w-]{1,63}+ ){0,8}+
"""
_PATH = r"""[^\s<>"„“”«»\[\]]{0,2000} [\w/=]"""
_URL = rf"""
    (?<![\w.@-])
    (?: (?i:(?:https?|ftp)://|www\.) {_PATH}
      | (?:[\w-]{{2,63}}+\.){{1,5}} (?:de|at|ch|com|org|net|eu|info|io|li)\b (?!\.\w|@)
        (?:/{_PATH})? )
"""
_IP = r"""
    (?<![\w.:])
    (?: \d{1,3}(?:\.\d{1,3}){3} (?!\.?\d)
      | (?i: (?:[\da-f]{1,4}:){7}[\da-f]{1,4} | (?:[\da-f]{1,4}:){1,6}(?::[\da-f]{1,4}){1,6} )
        (?!:?\w) )
"""
# Some countries' account numbers begin with four letters for the bank.
_IBAN = rf"""
    \b (?: [A-Z]{{2}} | de | at | ch ) {_SPACE}?\d\d (?: {_SPACE}?[A-Z]{{4}} )?
    (?: [ \xa0-]? (?=[A-Z]{{0,3}}\d)[A-Z\d]{{4}} ){{2,8}}+ (?<=(?:\d\D{{0,6}}){{10}})
    (?: [ \xa0-]?\d{{1,3}}+[A-Z]? )? (?!\w)
  | \bIBAN\b [:. \t]{{0,4}}+ (?P<it> [A-Za-z]{{0,2}}+ (?:{_SPACE}?\d){{10,32}}+ )
"""
_CARD = r"""
    (?<![\w.,+-]|\d[ ])
    (?: [2-6]\d{3} (?:[ -]?(?:\d{4}|[*Xx]{4})){2} [ -]?\d{3,7}+ | 3\d{3}[ -]\d{6}[ -]\d{4,5} )
    (?!\w)
"""
MIN_PHONE_DIGITS = 7
_MORE_DIGITS = r"(?: [ \xa0\u202f/().–-]{0,3}+ \d )"
_PHONE = rf"""
    (?<![\w.,/+-])
    (?: (?: \(?(?:\+{_SPACE}?|00)[1-9]\d{{0,2}} | \(?0\d{{1,5}} ) {_MORE_DIGITS}{{4,14}}+
      | \(?\d{{3,5}}\)? [ ]?[/-]?[ ]? \d{{3,8}}+ (?:[ -]\d{{2,5}}+){{1,3}}+ (?!{UNIT})  # no 0
    ) (?!\w)
  | \b(?i: Tel(?:efon)? | Fon | (?:Tele)?fax | Mobil | Handy | Natel | Durchwahl | DW | Rufnummer
         | Klappe | Piepser | Festnetz )
    (?i:[-. ]{{0,2}}(?:Nr|nummer))? [.: \t]{{0,4}}+
    (?P<it> [+(-]{{0,2}}\d {_MORE_DIGITS}{{2,18}}+ )
  | \bunter[ ] (?P<it> \(?\d{{2,5}}\)?[ /-] {_MORE_DIGITS}{{4,14}}+ ) (?!{UNIT})
"""

_MONTH = r"""
    (?i: J(?:an(?:uar)?|än(?:ner)?|un[io]?|ul[iy]?) | Feb(?:r(?:uar)?|er)? | M(?:ärz?|aerz|rz|ai)
       | Apr(?:il)? | Aug(?:ust)? | Sep(?:t(?:ember)?)? | O[kc]t(?:ober)? | Nov(?:ember)?
       | De[zc](?:ember)? )
"""
_DAY, _MONTH_NUMBER, _YEAR = r"(?:[0-2]?\d|3[01])", r"(?:0?[1-9]|1[0-2])", r"(?:19|20)\d\d"
_DOT = rf"{_SPACE}?\.{_SPACE}{{0,2}}"
_YEAR_AFTER_MONTH = rf"\.? {_SPACE}{{0,2}} (?:{_YEAR}|'?\d\d) \b(?![.:]\d|{UNIT})"
_DATE = rf"""
    (?<![\w,]|\d[.:/]) (?=[\dJFMASONDjfmasond])
    (?: {_YEAR} [-/.] {_MONTH_NUMBER} [-/.] {_DAY} (?!\d)
      | (?: {_DAY} \.? {_SPACE}? (?:[-–/]|bis(?:[ ]zum)?|und|u\.) {_SPACE}? )?  # a range's start
        (?: {_DAY} (?:{_DOT}|[ ,]) {_MONTH_NUMBER} {_DOT} {_YEAR} (?!\d)
          | {_DAY} \. {_MONTH_NUMBER} \. (?:\d{{2,4}}+ (?!\.\d) | (?!\d))
          | {_DAY} \.{_SPACE} {_MONTH_NUMBER} \. (?:{_SPACE}?\d\d\b(?![.:]\d))?
          | {_DAY} \.? {_SPACE}{{0,2}} {_MONTH} \b (?:{_YEAR_AFTER_MONTH})? )
      | {_DAY} [/-] {_DAY} [/-] (?:{_YEAR}|\d\d) (?![\d/]|{UNIT})
      | (?=\d) (?<=\b(?i:am|vom|bis|zum|ab|den|seit)[ ]) {_DAY} \. {_MONTH_NUMBER}
        (?![\d:]|\.\d|{UNIT})
      | (?:0[1-9]\.(?:0[1-9]|1[0-2])|[1-3]\d\.0[1-9]) (?![\d:]|\.\d|{UNIT})
      | (?=\d) (?<=\b(?i:am|vom|zum|den)[ ]) {_DAY} \. (?!\d|[ ]?\p{{Lu}}|[ ]post)
      | (?: {_MONTH_NUMBER} {_SPACE}?[-–]{_SPACE}? )? {_MONTH_NUMBER}
        (?: {_SPACE}?[/.]{_SPACE}? {_YEAR} | /\d\d ) (?![\d/]|[.,]\d|{UNIT})
      | {_MONTH} {_YEAR_AFTER_MONTH}
      | {_MONTH} \b (?<=(?i:uar|ner|ber|März|April|Mai|Juni|Juli|August))
      | {_YEAR} (?:[/–-](?:{_YEAR}|\d\d))? (?!\w|[.,]\d|{UNIT}) )
"""

_CAPITALISED = r"\p{Lu}[\p{L}\p{M}]{1,30}+"
_STREET_KIND = r"""
    (?i: stra(?:ß|ss)e | str\b\.? | weg | gasse | allee | platz | ring | damm | ufer | chaussee
       | steig | stieg | pfad | promenade | markt | graben | gürtel )
"""
_HOUSE_NUMBER = rf"""
    \d{{1,4}}+ (?: [a-zA-Z]\b | {_SPACE}[a-hA-H]\b(?!\.\w) )?
    (?: {_SPACE}?[-–/]{_SPACE}? (?:Top{_SPACE}?)? \d{{1,3}}+[a-h]?\b ){{0,3}}+ (?![.,:]?\d|\w)
"""
# The look ahead for a number nearby spares most words the rest.
_STREET = rf"""
    (?<![\w-]) (?=\p{{L}}\D{{3,70}}+\d)
    (?: (?: (?:Alte|Neue|Große|Kleine|Obere|Untere|Lange|Breite)r?[ ] | St\.[ -] )?
        (?: \p{{L}}[\p{{L}}\p{{M}}.-]{{2,50}}? {_STREET_KIND}
          | (?: \p{{Lu}}\p{{L}}{{2,30}}+ (?<=(?i:er|e|s)) [ ](?=\p{{Lu}})
              | \p{{Ll}}{{6,30}}+ (?<=er) [ ](?=\p{{Ll}}) ) (?i:Land|Haupt)? {_STREET_KIND} )
        \.? {_SPACE}{{0,2}}+ (?:Nr\.?{_SPACE}?)? {_HOUSE_NUMBER} (?!{UNIT}|\.[ ]?(?:{_MONTH}|\d))
      | (?: (?:Am|Im|Zu[mr]|(?:An|Auf|In|Unter|Hinter)[ ]de[mnr])[ ] )?  # any, before a postcode
        (?:{_CAPITALISED}[ -]){{0,2}} {_CAPITALISED} \.?[ ] {_HOUSE_NUMBER}
        (?=[,\s]{{1,4}}+ (?:\p{{Lu}}{{1,2}}-)?\d{{4,5}} [ ]\p{{Lu}})
      | Postfach [ ] \d(?:[ ]?\d){{1,7}}+ )
"""
_POSTCODE = rf"""
    (?<![\w.,/-])
    (?: (?:D|DE|A|AT|CH|FL)[ ]?-[ ]?\d{{4,5}}\b
      | (?!{_YEAR}\b)\d{{4,5}}+ (?!{UNIT}) (?={_SPACE}{{1,2}}\p{{Lu}}[\p{{Ll}}.])
      | (?=\d) (?<=\d[a-h]?[,\s]{{1,4}}) \d{{4,5}}+ (?!{UNIT}) (?={_SPACE}\p{{L}}{{3}}) )
  | \b(?:PLZ|Postleitzahl) [:. \t]{{0,3}}+ (?P<it>\d{{4,5}}\b)
"""
_PLATE = r"""
    (?<![\w-])
    (?: [A-ZÄÖÜ]{1,3} [-:] [A-Z]{1,2} [ -]? [1-9]\d{0,3}[EH]?
      | [A-Z]{1,2} [- ] \d{2,5} [ ]? [A-Z]{1,3}(?<!EUR|CHF|IE)
      | (?:AG|AI|AR|BE|BL|BS|FR|GE|GL|GR|JU|LU|NE|NW|OW|SG|SH|SO|SZ|TG|TI|UR|VD|VS|ZG|ZH)
        [ ]\d{3}[ ]?\d{1,3} ) (?![\w/-])
  | \b(?i:(?:Kfz-)?Kennzeichen|Nummernschild|Kontrollschild) [: \t]{1,3}+ (?:ist[ ]|lautet[ ])?
    (?P<it> \p{L}{1,3} [ -] \p{L}{0,2} [ -]? \d{1,6}+ \p{Lu}{0,3} )
"""

_COURT_FILE = r"\d{1,3} [ ] \p{Lu}\p{L}{0,2} [ ] \d{1,5}/\d\d [a-z]?"
_CODE = r"""
    (?:\p{Lu}{1,5}+[-/. ]?)? \d
    (?: \d | \p{L}(?!\p{Ll}) | [-/._](?=[\p{Lu}\d]) | [ ](?=\d{2}|\p{Lu}{1,2}[ ]\d) ){0,40}+
    (?<=[\w.]{2}|(?:Station|Zimmer|Bett)\W{1,2}\d) (?!\w)
"""
_ID = rf"""
    (?: (?i:Nr\b|nummer|zeichen|zahl|kennung) (?<!^Nr|\W\WNr|(?i:anzahl|\bzahl))
      | \b(?: (?i:Konto|Kto|Fall|Ticket|Passwort|Kennwort|Police|Station|Zimmer|Zi|Bett)
            | (?i:(?:Reise)?pass|(?:Personal)?ausweis|Führerschein)
            | A[zZ] | G[zZ] | BLZ | AHV | PIZ | P?ID | PIN | HR[AB] | UID | FN ) \b
    ) [.:\# \t]{{0,4}}+ (?:(?:ist|lautet)[: ]{{1,2}})? (?P<it> {_COURT_FILE} | {_CODE} )
  | \b(?:BIC|SWIFT) [-\w]{{0,5}}+ [: \t]{{1,3}}+ (?P<it> [A-Z\d]{{8,11}}\b )
  | (?<![\w.,/-])
    (?: 756 (?:\.\d{{4}}){{2}} \.\d\d                          # Swiss social insurance
      | \d\d[ ]?\d{{6}}[ ]?[A-Z][ ]?\d{{3}}                    # German pension insurance
      | \d{{4}}[ ]\d{{6}}                                      # Austrian social insurance
      | \d\d(?:[ ]\d{{3}}){{3}}                                # German tax identifier
      | \d{{2,3}}/\d{{3,4}}/\d{{4,5}}                          # German tax number
      | \d{{4,6}}[a-z]?/(?:\d\d){{1,2}} (?<!\b{_YEAR}/\d{{2,4}})   # a serial number and its year
      | {_COURT_FILE}
      | (?=(?:[A-Z]{{0,8}}+\d){{3}}) [A-Z][A-Z\d]{{8,19}}+     # a passport, a chassis
      | @\w[\w.]{{1,30}}(?<!\.)                                # a user name
      | (?:\p{{Lu}}{{1,5}}+[-/]?)? (?:\d{{1,4}}[-/])? \d{{6,30}}+ (?:[-/]\d{{1,8}}+){{0,3}}+
        \p{{Lu}}?
      | \p{{Lu}}{{1,5}}+ [-/]? \d{{4,5}}+ (?:[-/.]\d{{1,8}}+){{1,3}}+
    ) (?!\w|[.,]\d|{UNIT})
"""

# Of two that find the same text, the earlier one names it.
PATTERNS = {
    "EMAIL": _EMAIL,
    "URL": _URL,
    "IP": _IP,
    "IBAN": _IBAN,
    "CARD": _CARD,
    "PHONE": _PHONE,
    "DATE": _DATE,
    "STREET": _STREET,
    "POSTCODE": _POSTCODE,
    "PLATE": _PLATE,
    "ID": _ID,
}
