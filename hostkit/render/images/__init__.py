"""Messages as PNG pictures. Each shows only its message and, in the final standings, the public results.

Pillow is imported only when there is something to draw.
"""

from hostkit.render.images.messages import message_pictures, said_pictures
from hostkit.render.images.picture import Picture

__all__ = ["Picture", "message_pictures", "said_pictures"]
