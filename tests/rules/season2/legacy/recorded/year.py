"""The sample campaign's script: who plays each game, and what each of them sets out to do."""

from tests.rules.season2.legacy.recorded.errands import (
    Game,
    broadcast,
    carry,
    centre,
    discover,
    lane,
    last_stand,
    line,
    monitor,
    plan,
    recon,
    search,
    self_infect,
    shelter,
    tend,
    tower,
)

SECRET = "sample-campaign"

NORTH, STRAIT, EQUATOR = "haven-north", "haven-strait", "haven-equator"
PACIFIC, INDIAN, CORAL = "haven-east-pacific", "haven-indian-ocean", "haven-coral-sea"
SAIGON, DAR, JOBURG = "ho-chi-minh-city", "dar-es-salaam", "johannesburg"

FOUNDERS = {
    "administrator": NORTH,
    "instructor": STRAIT,
    "farmer": EQUATOR,
    "laborer": NORTH,
    "radio-operator": EQUATOR,
}

GAMES = (
    Game(
        "prologue",
        {
            "administrator": [centre("new-york")],
            "farmer": [centre("lagos")],
            "instructor": [centre("cairo")],
        },
        neglect=("london",),
    ),
    Game(
        "january",
        {
            "laborer": [centre("washington")],
            "administrator": [recon("washington")],
            "farmer": [centre("sao-paulo")],
            "instructor": [centre("istanbul")],
        },
        neglect=("tripoli",),
        buy=(("architect", "laborer"), ("foundations", "city:cairo:1")),
    ),
    Game(
        "february",
        {
            "farmer": [centre("sao-paulo")],
            "radio-operator": [recon("sao-paulo"), line("sao-paulo", "lima")],
            "laborer": [centre("new-york"), search("chicago"), line("chicago", "denver")],
            "instructor": [tend("jacksonville"), centre("cairo")],
        },
        neglect=("jacksonville",),
        buy=(("permanent-centre", "sao-paulo"), ("foreman", "radio-operator")),
    ),
    Game(
        "march",
        {
            "radio-operator": [line("jacksonville", "atlanta"), line("sao-paulo", "bogota")],
            "farmer": [search("buenos-aires"), line("buenos-aires", "santiago")],
            "laborer": [centre("washington"), search("denver"), tend("chicago")],
        },
        won=False,
        neglect=("istanbul", "chicago"),
        buy=(("permanent-centre", "washington"), ("well-stocked", "infection:lagos:1")),
    ),
    Game(
        "march",
        {
            "laborer": [centre("london")],
            "administrator": [recon("london")],
            "immunologist": [search("lima", "sea"), discover(PACIFIC), centre("lima")],
            "instructor": [centre("tripoli")],
        },
        neglect=("new-york",),
        buy=(("helmsman", "administrator"), ("foundations", "city:lagos:1")),
    ),
    Game(
        "april",
        {
            "administrator": [
                search("paris"),
                line("paris", "frankfurt"),
                line("frankfurt", "moscow"),
            ],
            "immunologist": [search("bogota"), search("lima"), centre("bogota")],
            "laborer": [lane("london", "st-petersburg"), centre("london")],
            "instructor": [centre("istanbul")],
        },
        neglect=("santiago",),
        buy=(("outrider", "administrator"), ("infrastructure", "city:new-york:1")),
    ),
    Game(
        "may",
        {
            "radio-operator": [line("denver", "san-francisco"), line("denver", "los-angeles")],
            "laborer": [search("frankfurt"), line("frankfurt", "istanbul"), centre("frankfurt")],
            "farmer": [search("atlanta"), centre("jacksonville")],
        },
        won=False,
        neglect=("tripoli", "new-york"),
        buy=(("scout", "administrator"), ("lookout", "radio-operator")),
    ),
    Game(
        "may",
        {
            "farmer": [centre("lagos")],
            "administrator": [recon("lagos")],
            "immunologist": [
                lane(PACIFIC, "los-angeles"),
                search("los-angeles"),
                line("los-angeles", "mexico-city"),
            ],
            "instructor": [centre("cairo"), tend("london")],
        },
        won=False,
        neglect=("denver", "london"),
        buy=(("permanent-centre", "cairo"), ("broken-link", "infection:istanbul:1")),
    ),
    Game(
        "june",
        {
            "radio-operator": [line("kinshasa", JOBURG), search(JOBURG), line(JOBURG, DAR)],
            "farmer": [
                lane("lagos", "antananarivo"),
                search("kinshasa"),
                tend("kinshasa"),
                centre("lagos"),
            ],
            "instructor": [line("cairo", "khartoum"), centre("istanbul")],
            "laborer": [centre("new-york")],
        },
        neglect=("paris",),
        buy=(("record-keeper", "farmer"), ("runner", "instructor")),
    ),
    Game(
        "july",
        {
            "administrator": [tower("cairo"), recon("cairo"), tower("washington")],
            "scientist": [search(DAR, "sea"), lane(DAR, INDIAN), discover(INDIAN), centre(JOBURG)],
            "captain": [tower("sao-paulo"), centre("jacksonville")],
            "sanitation-officer": [centre("tripoli")],
        },
        neglect=("london", "antananarivo"),
        buy=(("permanent-centre", JOBURG), ("permanent-tower", "cairo")),
    ),
    Game(
        "august",
        {
            "instructor": [
                search("baghdad"),
                line("baghdad", "tehran"),
                centre("istanbul"),
                last_stand("baghdad"),
            ],
            "captain": [lane(INDIAN, "new-mumbai"), lane(INDIAN, "kolkata"), centre("lagos")],
            "sanitation-officer": [
                monitor("cairo", "9.2"),
                line("cairo", "riyadh"),
                search("antananarivo"),
            ],
            "laborer": [tower("washington"), centre("london")],
        },
        buy=(("permanent-tower", "washington"), ("navigator", "captain")),
    ),
    Game(
        "september",
        {
            "sanitation-officer": [monitor("cairo", "11.88"), search("riyadh"), centre("riyadh")],
            "scientist": [search("tehran"), line("tehran", "delhi"), tend("delhi")],
            "farmer": [tower("sao-paulo"), centre("buenos-aires")],
        },
        won=False,
        neglect=("tripoli", "bogota"),
        raids=("chicago", "istanbul", "paris"),
        buy=(("permanent-tower", "sao-paulo"), ("decryption-key", "city:london:1")),
    ),
    Game(
        "september",
        {
            "administrator": [recon("kolkata"), line("kolkata", SAIGON), line(SAIGON, "hong-kong")],
            "captain": [centre("tripoli"), lane(INDIAN, "jakarta"), lane("jakarta", "bangkok")],
            "immunologist": [search("mexico-city"), centre("buenos-aires")],
            "laborer": [monitor("washington", "9.31"), centre("chicago")],
        },
        neglect=("jacksonville",),
        raids=("denver", "frankfurt", "bogota"),
        buy=(("investigator", "sanitation-officer"), ("lockdown", "infection:tripoli:1")),
    ),
    Game(
        "october",
        {
            "administrator": [search("jakarta"), recon("jakarta"), recon(CORAL)],
            "captain": [
                lane("jakarta", SAIGON),
                lane(SAIGON, "shanghai"),
                lane(SAIGON, "manila"),
                lane(SAIGON, "seoul"),
            ],
            "radio-operator": [broadcast("sao-paulo", "jacksonville", EQUATOR), centre("lagos")],
        },
        won=False,
        neglect=("istanbul", "san-francisco"),
        raids=("jacksonville", "riyadh", "chicago"),
        buy=(("rebirth", "infection:sao-paulo:1"), ("soldier", "vector-control-expert")),
    ),
    Game(
        "october",
        {
            "vector-control-expert": [shelter("shanghai"), lane("shanghai", "tokyo")],
            "captain": [broadcast("sao-paulo", "lagos", EQUATOR), centre(SAIGON)],
            "sanitation-officer": [broadcast("cairo", "tripoli", STRAIT), centre("istanbul")],
            "laborer": [broadcast("washington", "london", NORTH), centre("new-york")],
        },
        raids=("lagos", "tripoli", "london"),
        buy=(("permanent-centre", SAIGON), ("permanent-shelter", "shanghai")),
    ),
    Game(
        "november",
        {
            "farmer": [plan("yellow", 3)],
            "scientist": [search("hong-kong"), plan("blue", 3)],
            "captain": [lane(SAIGON, "osaka"), plan("black", 4)],
            "administrator": [search("shanghai"), plan("red", 5)],
        },
        neglect=("cairo", "london"),
        raids=("paris", "denver", "buenos-aires"),
        buy=(("local-operatives", "city:istanbul:1"),),
    ),
    Game(
        "december",
        {
            "vector-control-expert": [shelter(DAR), shelter(JOBURG)],
            "radio-operator": [line("utopia", "lake-baikal")],
            "immunologist": [
                self_infect(),
                *carry("lake-baikal", "utopia", "shanghai", SAIGON, "jakarta", INDIAN, DAR, JOBURG),
            ],
        },
        neglect=("lagos", "istanbul", "jacksonville"),
        raids=("frankfurt", "new-york", "bogota"),
    ),
)
