"""How each game is scored. The build puts each preset's help at the top of help.txt."""

from .. import help
from . import CODE, match_at

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...table import Table


class Topic(help.Topic):
    topics = help.TopicFile("/score_pad-help.txt")


class Help(help.Contents):
    """It opens on the game with this title, or else on the one that is being played."""

    topic = Topic

    def __init__(self, table: "Table", cursor: int | None = None, title: str = "") -> None:
        if cursor is None:
            titles = self.topic.titles()
            title = title or (match_at(table).scoring.title if table.game and table.game.code == CODE else titles[0])
            cursor = titles.index(title) if title in titles else len(titles) - 1
        super().__init__(table, cursor)

    def state(self) -> list[int]:
        return [self.cursor]
