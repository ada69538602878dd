"""The chat's pictures: a view becomes a scene, and a scene or a poster becomes a JPEG."""

from bot.pictures.emblem import draw_emblem
from bot.pictures.layout import OPPONENT_SHARE
from bot.pictures.scene import Scene, scene_in_review, scene_of
from bot.pictures.table import Picture, draw, draw_closed

__all__ = [
    "OPPONENT_SHARE",
    "Picture",
    "Scene",
    "draw",
    "draw_closed",
    "draw_emblem",
    "scene_in_review",
    "scene_of",
]
