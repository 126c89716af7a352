"""Finding the member of a server whom a name means."""

from hostkit.delivery.discord.api import Json
from hostkit.delivery.discord.server import Server
from hostkit.errors import UsageError
from hostkit.kit import Player, Roster, fold, listing
from hostkit.kit.words import did_you_mean, quoted


def people(server: Server) -> dict[str, Json]:
    """The members who are not bots, by id."""
    return {id: member for id, member in server.members.items() if not member["user"].get("bot")}


def label(member: Json) -> str:
    """The name that the server shows, with the username, which nobody else can take."""
    return f"{_names(member)[0]} (@{member['user']['username']})"


def namesakes(server: Server, player: Player, roster: Roster) -> list[str]:
    """The ids of the members who go by a player's name or alias. An alias may also be a member's id."""
    return [id for id, member in people(server).items() if player in map(roster.find_exact, (id, *_names(member)))]


def require_member(server: Server, typed: str) -> str:
    """The id of the member who is meant by an id, a username or a name that only they go by."""
    everyone, name = people(server), typed.strip().removeprefix("@")
    exact = [id for id, member in everyone.items() if name.casefold() in (id, member["user"]["username"].casefold())]
    shown = [id for id, member in everyone.items() if fold(name) in map(fold, _names(member))]
    if len(found := exact or shown) == 1:
        return found[0]
    if found:
        raise UsageError(
            f"{quoted(typed)} could be {listing((label(everyone[id]) for id in found), 'or')}. Give the username."
        )
    hint = did_you_mean(name, [each for member in everyone.values() for each in _names(member)])
    raise UsageError(
        f"Nobody in the server is called {quoted(typed)}. {hint}Give their username, once they have joined."
    )


def _names(member: Json) -> list[str]:
    return list(filter(None, (member.get("nick"), member["user"].get("global_name"), member["user"]["username"])))
