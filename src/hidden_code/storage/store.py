"""All the stores, over one database."""

from .database import Database
from .matches import MatchStore
from .tables import TableStore
from .users import UserStore


class Store:
    def __init__(self, database: Database) -> None:
        self.users = UserStore(database)
        self.tables = TableStore(database)
        self.matches = MatchStore(database)
        self.close = database.close
