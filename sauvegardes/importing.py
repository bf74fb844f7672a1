"""Going on with the match in a file that may already be among the saves."""

from pathlib import Path

from jeux.decoding import SIZE_LIMIT
from jeux.record import read_record, write_record
from regles.refusal import Refusal
from sauvegardes.copies import copy_beside
from sauvegardes.files import Disk, read_file
from sauvegardes.headers import headers
from sauvegardes.progress import Progress, read_progress
from sauvegardes.save import Save


def _opened(path: Path) -> Save | None:
    """None for a damaged save, which is left as it is."""
    try:
        return Save.open(path)
    except Refusal as refusal:
        if refusal.reason is Disk.MATCH_IN_USE:
            raise
        return None


def import_file(file: Path) -> Save:
    """The save that has the file's moves, or else the one that the file continues, or else a new one."""
    match = read_record(read_file(file))
    if len(content := write_record(match)) > SIZE_LIMIT:
        match.extra = {}  # as its save would, and the file keeps them
        content = write_record(match)
    wanted = read_progress(content)
    saved: dict[Path, Progress] = {}
    for path in [Path(header.file) for header in headers() if header.id == match.id]:
        if save := _opened(path):
            saved[path] = read_progress(write_record(save.match))
            save.close()
    if holders := [path for path, progress in saved.items() if progress.has_moves_of(wanted)]:
        return Save.open(max(holders, key=lambda path: (len(saved[path].steps), -len(path.name))))
    for path in [path for path, progress in saved.items() if wanted.covers(progress)]:
        save = Save.open(path)
        # Checked again under the lock, since this save is about to be written over.
        if wanted.covers(read_progress(write_record(save.match))) and save.match.notes == match.notes:
            match.extra = save.match.extra | match.extra
            save.match = match
            return save
        save.close()
    return Save(match, copy_beside(min(saved, key=lambda path: path.stem)) if saved else None)
