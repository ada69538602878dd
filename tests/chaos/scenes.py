"""What each picture shows: noted in the bot's process as it is drawn, under its bytes' digest."""

import os
import pickle
from hashlib import blake2s


def digest_of(jpeg):
    return blake2s(jpeg, digest_size=12).hexdigest()


class Scenes:
    def __init__(self, folder):
        self._folder = folder
        folder.mkdir()

    def noting(self, draw):
        def draw_and_note(scene):
            jpeg = draw(scene)
            # Renamed into place, so that a kill leaves no half of a note.
            draft = self._folder / f"draft-{os.getpid()}"
            draft.write_bytes(pickle.dumps(scene))
            draft.replace(self._folder / digest_of(jpeg))
            return jpeg

        return draw_and_note

    def find(self, digest):
        path = self._folder / digest
        return pickle.loads(path.read_bytes()) if path.exists() else None
