"""Messages as PNG pictures. Each is drawn from one message alone, so it can show its audience nothing new.

Pillow is imported only when there is something to draw.
"""

from hostkit.pictures.messages import message_pictures, said_pictures
from hostkit.pictures.picture import Picture

__all__ = ["Picture", "message_pictures", "said_pictures"]
