"""Who may use each route. The walk fails until a new route has been put in one of these lists."""

# ruff: noqa: SIM905

# Anyone, though a link needs its secret.
PUBLIC = """
    health language join claim-waiting move-here owner-link account sign-in sign-up sign-out recover
    service-worker offline offline-list first-account
""".split()
# Anyone who has been let in. It lists only their own campaigns.
START_PAGE = ["home"]
# The owner of the site, or on a hosted one, any account.
BEGINNINGS = """
    new-campaign try-prologue add-sample begin-catch-up import import-preview new-classic
    copies restore-copy
""".split()

# The owner of the campaign in the address.
OWNERS = """
    settings delete-campaign bring-back download-backup calendar-csv
    invite allow-phones new-link revoke-link guest-role guest-merge revoke-guest
    edit-game amend-game void-game record-results record-missing-game classic-links
""".split()
# Its players too. Its spectators can read, but not post.
PLAYERS = """
    overview map characters calendar cities cards rules history game-log photo explain pulse
    season2 rule-search story debrief debrief-part
    new-character edit-character edit-havens start-game learn
    box set-up reports report-preview report-pdf share share-picture
    notes new-note delete-note
    record record-character record-populations record-links record-production record-ledger
    record-card-stickers record-openings record-legacy-deck record-opened record-undo
    record-rationing
    catch-up catch-up-calendar catch-up-details catch-up-opened catch-up-confirm catch-up-crew
    catch-up-checklist
    table table-follow table-move table-preview table-undo table-undo-reply table-correct
    table-switch table-menu table-missed tracker-close tracker-preview outbox
    table-suggest table-accept replay replay-explain try-again
    lobby seats arrange-seats other-device chat chat-pawns
    classic classic-set-up classic-rematch classic-rules classic-game
""".split()
# Only the player who wrote the note.
AUTHORS = ["edit-note"]
# Its spectators can post as well.
SPECTATORS = ["chat-say", "table-here", "table-bots", "table-claim"]
# Those who may see the job in the address, as tests/campaign/jobs checks.
JOBS = ["job", "job-result"]

KNOWN = PUBLIC + JOBS + START_PAGE + BEGINNINGS + OWNERS + PLAYERS + AUTHORS + SPECTATORS
