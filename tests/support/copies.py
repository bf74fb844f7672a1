"""The copies that sync tools and file managers leave."""

import shutil
from pathlib import Path

COPY_NAMES = (
    "{} (conflicted copy)",
    "{} (Zoé's conflicted copy 2026-01-02)",  # Dropbox
    "{} (Copie en conflit de Zoé 2026-01-02)",
    "{} (conflicted copy 2026-01-02 101112)",  # Nextcloud
    "{}_conflict-20260102-101112",
    "{}.sync-conflict-20260102-101112-ABCDEFG",  # Syncthing
    "{}-DESKTOP-4F2K9QA",  # OneDrive
    "{} (1)",
    "{} 2",
)


def copy_of(path, name=COPY_NAMES[0]):
    return Path(shutil.copy(path, path.with_name(f"{name.format(path.stem)}.json")))
