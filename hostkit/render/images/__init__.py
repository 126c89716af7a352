"""Messages as PNG pictures. Each is drawn from one message alone, so it can show its audience nothing new.

Pillow is imported only when there is something to draw.
"""

from hostkit.render.images.messages import message_pictures, said_pictures
from hostkit.render.images.picture import Picture

__all__ = ["Picture", "message_pictures", "said_pictures"]
