"""The table as a picture: a view becomes a scene, and a scene becomes a JPEG."""

from bot.pictures.scene import Scene, scene_of
from bot.pictures.table import draw

__all__ = ["Scene", "draw", "scene_of"]
