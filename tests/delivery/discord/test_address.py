import pytest

from hostkit.delivery.discord.address import WebhookAddress
from hostkit.errors import UsageError

PATH = "/api/webhooks/123/s3cret-token_1"


@pytest.mark.parametrize(
    "text",
    [
        f"https://discord.com{PATH}",
        f"  <https://DISCORDAPP.com:443{PATH}/>  ",
        f'"https://canary.discord.com{PATH}?wait=false"',
        "https://ptb.discord.com/api/v9/webhooks/0123/s3cret-token_1",
    ],
)
def test_every_spelling_is_one_address(text):
    address = WebhookAddress.read(text)
    assert address.url == "https://discord.com/api/v10/webhooks/123/s3cret-token_1"
    assert "s3cret" not in repr(address)


@pytest.mark.parametrize(
    "text",
    [
        "",
        f"http://discord.com{PATH}",
        f"https://discord.com.example{PATH}",
        f"https://notdiscord.com{PATH}",
        f"https://discord.com@host.example{PATH}",
        f"https://host.example/https://discord.com{PATH}",
        f"https://discord.com:8443{PATH}",
        f"https://d\N{LATIN SMALL LETTER DOTLESS I}scord.com{PATH}",
        f"http://127.0.0.1.example:80{PATH}",
        f"http://localhost:80@host.example{PATH}",
        f"http://192.0.2.1:80{PATH}",
        f"https://discord.com{PATH}/../../users",
        f"https://discord.com{PATH}/github",
        f"https://discord.com{PATH}?thread_id=",
        f"https://discord.com{PATH}?thread_id=1&thread_id=2",
        "https://discord.com/channels/1/2",
    ],
)
def test_anything_else_is_refused_without_being_quoted(text):
    with pytest.raises(UsageError) as refusal:
        WebhookAddress.read(text)
    assert "s3cret" not in str(refusal.value)
