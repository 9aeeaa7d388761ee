"""The player's settings, aids and language, as they are stored."""

from typing import cast

from kakuro.game.settings import CHOICES, DEFAULTS, SettingsData
from kakuro.storage.database import Database


class Settings:
    """Call it inside one of the database's transactions."""

    def __init__(self, database: Database) -> None:
        self._execute = database.execute

    def all(self) -> SettingsData:
        return cast(SettingsData, DEFAULTS | self.chosen())

    def chosen(self) -> dict[str, str]:
        """The settings that the player has set."""
        rows = self._execute("SELECT name, value FROM settings ORDER BY name")
        return {name: value for name, value in rows if value in CHOICES.get(name, ())}

    def change(self, name: str, value: str) -> None:
        self._execute("REPLACE INTO settings VALUES (?, ?)", name, value)
