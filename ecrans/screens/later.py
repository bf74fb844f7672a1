"""What the first screens need only on request, or after their first frame. A launch does not wait for these."""

from typing import TYPE_CHECKING

from jeux.lazy import lazy

if TYPE_CHECKING:
    from ecrans.screens.celebration import CelebrationScreen as CelebrationScreen
    from ecrans.screens.commands import offer_entries as offer_entries
    from ecrans.screens.evening.podium import PodiumScreen as PodiumScreen
    from ecrans.screens.name_dialog import ask_name as ask_name
    from ecrans.screens.seats_dialog import SeatsDialog as SeatsDialog
    from ecrans.widgets.dialogs import ConfirmDialog as ConfirmDialog
    from ecrans.widgets.dialogs import SheetDialog as SheetDialog
    from ecrans.widgets.log_dialog import LogDialog as LogDialog
    from ecrans.widgets.rules_pane import RulesPane as RulesPane
    from sauvegardes.counting import current_roster as current_roster
    from sauvegardes.evenings import open_nights as open_nights
    from sauvegardes.named_saves import with_current_names as with_current_names
else:
    CelebrationScreen = lazy("ecrans.screens.celebration:CelebrationScreen")
    offer_entries = lazy("ecrans.screens.commands:offer_entries")
    PodiumScreen = lazy("ecrans.screens.evening.podium:PodiumScreen")
    ask_name = lazy("ecrans.screens.name_dialog:ask_name")
    SeatsDialog = lazy("ecrans.screens.seats_dialog:SeatsDialog")
    ConfirmDialog = lazy("ecrans.widgets.dialogs:ConfirmDialog")
    SheetDialog = lazy("ecrans.widgets.dialogs:SheetDialog")
    LogDialog = lazy("ecrans.widgets.log_dialog:LogDialog")
    RulesPane = lazy("ecrans.widgets.rules_pane:RulesPane")
    current_roster = lazy("sauvegardes.counting:current_roster")
    open_nights = lazy("sauvegardes.evenings:open_nights")
    with_current_names = lazy("sauvegardes.named_saves:with_current_names")
