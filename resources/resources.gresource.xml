<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/a2644375/Minesweeper">
    <file>ui/calendar.ui</file>
    <file>ui/custom-board.ui</file>
    <file>ui/gauges.ui</file>
    <file>ui/how-to-play.ui</file>
    <file>ui/learn.ui</file>
    <file>ui/messages.ui</file>
    <file>ui/panel.ui</file>
    <file>ui/proof.ui</file>
    <file>ui/preferences.ui</file>
    <file>ui/transport.ui</file>
    <file>ui/window.ui</file>
    <file>style.css</file>
  </gresource>
  <!-- GTK searches this path already. Adding one of our own would load the icon theme twice. -->
  <gresource prefix="/org/gtk/libgtk/icons">
    <file alias="16x16/actions/game-back-symbolic.symbolic.png">icons/16x16/actions/game-back-symbolic.symbolic.png</file>
    <file alias="16x16/actions/game-clock-symbolic.symbolic.png">icons/16x16/actions/game-clock-symbolic.symbolic.png</file>
    <file alias="16x16/actions/game-flag-symbolic.symbolic.png">icons/16x16/actions/game-flag-symbolic.symbolic.png</file>
    <file alias="16x16/actions/game-forward-symbolic.symbolic.png">icons/16x16/actions/game-forward-symbolic.symbolic.png</file>
    <file alias="16x16/actions/game-hint-symbolic.symbolic.png">icons/16x16/actions/game-hint-symbolic.symbolic.png</file>
    <file alias="16x16/actions/game-learn-symbolic.symbolic.png">icons/16x16/actions/game-learn-symbolic.symbolic.png</file>
    <file alias="16x16/actions/game-next-mark-symbolic.symbolic.png">icons/16x16/actions/game-next-mark-symbolic.symbolic.png</file>
    <file alias="16x16/actions/game-next-move-symbolic.symbolic.png">icons/16x16/actions/game-next-move-symbolic.symbolic.png</file>
    <file alias="16x16/actions/game-pause-symbolic.symbolic.png">icons/16x16/actions/game-pause-symbolic.symbolic.png</file>
    <file alias="16x16/actions/game-play-symbolic.symbolic.png">icons/16x16/actions/game-play-symbolic.symbolic.png</file>
    <file alias="16x16/actions/game-previous-mark-symbolic.symbolic.png">icons/16x16/actions/game-previous-mark-symbolic.symbolic.png</file>
    <file alias="16x16/actions/game-previous-move-symbolic.symbolic.png">icons/16x16/actions/game-previous-move-symbolic.symbolic.png</file>
    <file alias="16x16/actions/game-trophy-symbolic.symbolic.png">icons/16x16/actions/game-trophy-symbolic.symbolic.png</file>
    <file alias="16x16/actions/game-undo-symbolic.symbolic.png">icons/16x16/actions/game-undo-symbolic.symbolic.png</file>
    <file alias="32x32/actions/game-back-symbolic.symbolic.png">icons/32x32/actions/game-back-symbolic.symbolic.png</file>
    <file alias="32x32/actions/game-clock-symbolic.symbolic.png">icons/32x32/actions/game-clock-symbolic.symbolic.png</file>
    <file alias="32x32/actions/game-flag-symbolic.symbolic.png">icons/32x32/actions/game-flag-symbolic.symbolic.png</file>
    <file alias="32x32/actions/game-forward-symbolic.symbolic.png">icons/32x32/actions/game-forward-symbolic.symbolic.png</file>
    <file alias="32x32/actions/game-hint-symbolic.symbolic.png">icons/32x32/actions/game-hint-symbolic.symbolic.png</file>
    <file alias="32x32/actions/game-learn-symbolic.symbolic.png">icons/32x32/actions/game-learn-symbolic.symbolic.png</file>
    <file alias="32x32/actions/game-next-mark-symbolic.symbolic.png">icons/32x32/actions/game-next-mark-symbolic.symbolic.png</file>
    <file alias="32x32/actions/game-next-move-symbolic.symbolic.png">icons/32x32/actions/game-next-move-symbolic.symbolic.png</file>
    <file alias="32x32/actions/game-pause-symbolic.symbolic.png">icons/32x32/actions/game-pause-symbolic.symbolic.png</file>
    <file alias="32x32/actions/game-play-symbolic.symbolic.png">icons/32x32/actions/game-play-symbolic.symbolic.png</file>
    <file alias="32x32/actions/game-previous-mark-symbolic.symbolic.png">icons/32x32/actions/game-previous-mark-symbolic.symbolic.png</file>
    <file alias="32x32/actions/game-previous-move-symbolic.symbolic.png">icons/32x32/actions/game-previous-move-symbolic.symbolic.png</file>
    <file alias="32x32/actions/game-trophy-symbolic.symbolic.png">icons/32x32/actions/game-trophy-symbolic.symbolic.png</file>
    <file alias="32x32/actions/game-undo-symbolic.symbolic.png">icons/32x32/actions/game-undo-symbolic.symbolic.png</file>
    <file alias="48x48/actions/game-back-symbolic.symbolic.png">icons/48x48/actions/game-back-symbolic.symbolic.png</file>
    <file alias="48x48/actions/game-clock-symbolic.symbolic.png">icons/48x48/actions/game-clock-symbolic.symbolic.png</file>
    <file alias="48x48/actions/game-flag-symbolic.symbolic.png">icons/48x48/actions/game-flag-symbolic.symbolic.png</file>
    <file alias="48x48/actions/game-forward-symbolic.symbolic.png">icons/48x48/actions/game-forward-symbolic.symbolic.png</file>
    <file alias="48x48/actions/game-hint-symbolic.symbolic.png">icons/48x48/actions/game-hint-symbolic.symbolic.png</file>
    <file alias="48x48/actions/game-learn-symbolic.symbolic.png">icons/48x48/actions/game-learn-symbolic.symbolic.png</file>
    <file alias="48x48/actions/game-next-mark-symbolic.symbolic.png">icons/48x48/actions/game-next-mark-symbolic.symbolic.png</file>
    <file alias="48x48/actions/game-next-move-symbolic.symbolic.png">icons/48x48/actions/game-next-move-symbolic.symbolic.png</file>
    <file alias="48x48/actions/game-pause-symbolic.symbolic.png">icons/48x48/actions/game-pause-symbolic.symbolic.png</file>
    <file alias="48x48/actions/game-play-symbolic.symbolic.png">icons/48x48/actions/game-play-symbolic.symbolic.png</file>
    <file alias="48x48/actions/game-previous-mark-symbolic.symbolic.png">icons/48x48/actions/game-previous-mark-symbolic.symbolic.png</file>
    <file alias="48x48/actions/game-previous-move-symbolic.symbolic.png">icons/48x48/actions/game-previous-move-symbolic.symbolic.png</file>
    <file alias="48x48/actions/game-trophy-symbolic.symbolic.png">icons/48x48/actions/game-trophy-symbolic.symbolic.png</file>
    <file alias="48x48/actions/game-undo-symbolic.symbolic.png">icons/48x48/actions/game-undo-symbolic.symbolic.png</file>
    <file alias="scalable/actions/game-done-symbolic.svg">icons/scalable/actions/game-done-symbolic.svg</file>
    <file alias="scalable/actions/game-mouse-symbolic.svg">icons/scalable/actions/game-mouse-symbolic.svg</file>
    <file alias="scalable/actions/game-keyboard-symbolic.svg">icons/scalable/actions/game-keyboard-symbolic.svg</file>
    <file alias="scalable/actions/game-sound-symbolic.svg">icons/scalable/actions/game-sound-symbolic.svg</file>
    <file alias="scalable/actions/game-colours-symbolic.svg">icons/scalable/actions/game-colours-symbolic.svg</file>
    <file alias="scalable/actions/game-person-symbolic.svg">icons/scalable/actions/game-person-symbolic.svg</file>
    <file alias="scalable/actions/game-star-symbolic.svg">icons/scalable/actions/game-star-symbolic.svg</file>
    <file alias="scalable/actions/statistics-symbolic.svg">icons/scalable/actions/statistics-symbolic.svg</file>
    <!-- For the window's icon, which would otherwise load the SVG library at every launch. -->
    <file alias="48x48/apps/io.github.a2644375.Minesweeper.png">icons/window.png</file>
    <file alias="scalable/apps/io.github.a2644375.Minesweeper.svg">io.github.a2644375.Minesweeper.svg</file>
    <file alias="scalable/apps/io.github.a2644375.Minesweeper-symbolic.svg">io.github.a2644375.Minesweeper-symbolic.svg</file>
  </gresource>
  <gresource prefix="/io/github/a2644375/Minesweeper">
    <file>statistics.css</file>
    <file>ui/statistics.ui</file>
    <file>ui/statistics-game-list.ui</file>
    <file>ui/statistics-game-row.ui</file>
    <file>ui/statistics-game-tiles.ui</file>
    <file>ui/statistics-games-page.ui</file>
    <file>ui/statistics-import.ui</file>
    <file>ui/statistics-loss-row.ui</file>
    <file>ui/statistics-name-group.ui</file>
    <file>ui/statistics-overview.ui</file>
    <file>ui/statistics-plot-group.ui</file>
    <file>ui/statistics-record-group.ui</file>
  </gresource>
</gresources>
