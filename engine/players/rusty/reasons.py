"""Why a move is advised."""

from enum import StrEnum


class Hint(StrEnum):
    LOAD = "rusty-hint-load"
    NO_LOAD = "rusty-hint-no-load"
    DISCARD = "rusty-hint-discard"
    PRODUCER = "rusty-hint-producer"
    PROCESSOR = "rusty-hint-processor"
    WAREHOUSE = "rusty-hint-warehouse"
    MARKET = "rusty-hint-market"
    EXPORTER = "rusty-hint-exporter"
    GOLD = "rusty-hint-gold"
    UPGRADE = "rusty-hint-upgrade"
    FILL = "rusty-hint-fill"
    EXPORT = "rusty-hint-export"
    SELL = "rusty-hint-sell"
    POST = "rusty-hint-post"
    REPRICE = "rusty-hint-reprice"
    TAKE = "rusty-hint-take"
    OFFER = "rusty-hint-offer"
    ACCEPT = "rusty-hint-accept"
    DECLINE = "rusty-hint-decline"
    CANNOT_SETTLE = "rusty-hint-cannot-settle"
    END = "rusty-hint-end"
