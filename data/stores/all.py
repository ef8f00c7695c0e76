"""Every store of one database."""

from data.sqlite.database import Database
from data.stores.card_sets import CardSets
from data.stores.challenges import Challenges
from data.stores.members.limits import Bans, Invitations
from data.stores.members.preferences import PreferenceStore
from data.stores.members.table_alerts import TableAlertStore
from data.stores.messages import LongIntents
from data.stores.reports import Reports
from data.stores.results import ResultStore
from data.stores.reviews import ReviewStore
from data.stores.servers import Servers
from data.stores.settings import Settings
from data.stores.table_index import TableIndex
from data.stores.tables import TableStore
from data.stores.tournaments import TournamentIndex, TournamentStore


class Stores:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.sets, self.preferences = CardSets(database), PreferenceStore(database)
        self.store, self.index = TableStore(database, self.sets, self.preferences), TableIndex(database)
        self.challenges = Challenges(database)
        self.long_intents = LongIntents(database)
        self.tournament_store = TournamentStore(database, self.sets)
        self.tournament_index = TournamentIndex(database)
        self.results, self.reports, self.reviews = (
            ResultStore(database),
            Reports(database),
            ReviewStore(database),
        )
        self.settings, self.servers = Settings(database), Servers(database, self.sets)
        self.bans, self.invitations = Bans(database), Invitations(database)
        self.alert_store = TableAlertStore(database)
