"""Setting files up once, for the many tests that start from the same ones."""

import shutil
from functools import wraps


def contents(folder):
    return {file.relative_to(folder): file.read_bytes() for file in sorted(folder.rglob("*")) if file.is_file()}


def restore(folder, files):
    """Leave these files in the folder, and no others."""
    shutil.rmtree(folder, ignore_errors=True)
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def once(method):
    """For a method that only changes the files in `self.folder`: given the same files again, put back what it made."""
    made = {}

    @wraps(method)
    def remembering(self):
        if (before := tuple(contents(self.folder).items())) in made:
            restore(self.folder, made[before])
        else:
            method(self)
            made[before] = contents(self.folder)
        return self

    return remembering
