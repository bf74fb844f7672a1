"""What setup and a match open on request. A launch into either does not wait for these to be imported."""

from typing import TYPE_CHECKING

from jeux.lazy import lazy

__all__ = ["CelebrationScreen", "ConfirmDialog", "RulesPane", "SheetDialog", "ask_name"]

if TYPE_CHECKING:
    from ecrans.screens.celebration import CelebrationScreen
    from ecrans.screens.name_dialog import ask_name
    from ecrans.widgets.dialogs import ConfirmDialog, SheetDialog
    from ecrans.widgets.rules_pane import RulesPane
else:
    CelebrationScreen = lazy("ecrans.screens.celebration:CelebrationScreen")
    ask_name = lazy("ecrans.screens.name_dialog:ask_name")
    ConfirmDialog = lazy("ecrans.widgets.dialogs:ConfirmDialog")
    SheetDialog = lazy("ecrans.widgets.dialogs:SheetDialog")
    RulesPane = lazy("ecrans.widgets.rules_pane:RulesPane")
