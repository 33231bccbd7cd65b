<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/a2644375/Minesweeper">
    <file>icons/scalable/actions/game-back-symbolic.svg</file>
    <file>icons/scalable/actions/game-clock-symbolic.svg</file>
    <file>icons/scalable/actions/game-flag-symbolic.svg</file>
    <file>icons/scalable/actions/game-forward-symbolic.svg</file>
    <file>icons/scalable/actions/game-hint-symbolic.svg</file>
    <file>icons/scalable/actions/game-next-mark-symbolic.svg</file>
    <file>icons/scalable/actions/game-pause-symbolic.svg</file>
    <file>icons/scalable/actions/game-play-symbolic.svg</file>
    <file>icons/scalable/actions/game-previous-mark-symbolic.svg</file>
    <file>ui/custom-board.ui</file>
    <file>ui/gauges.ui</file>
    <file>ui/how-to-play.ui</file>
    <file>ui/panel.ui</file>
    <file>ui/preferences.ui</file>
    <file>ui/transport.ui</file>
    <file>ui/window.ui</file>
    <file>style.css</file>
  </gresource>
  <gresource prefix="/io/github/a2644375/Minesweeper/icons">
    <file alias="scalable/apps/io.github.a2644375.Minesweeper.svg">io.github.a2644375.Minesweeper.svg</file>
    <file alias="scalable/apps/io.github.a2644375.Minesweeper-symbolic.svg">io.github.a2644375.Minesweeper-symbolic.svg</file>
  </gresource>
  <gresource prefix="/io/github/a2644375/Minesweeper">
    <file>icons/scalable/actions/statistics-symbolic.svg</file>
    <file>statistics.css</file>
    <file>ui/statistics.ui</file>
    <file>ui/statistics-game-list.ui</file>
    <file>ui/statistics-game-row.ui</file>
    <file>ui/statistics-loss-row.ui</file>
    <file>ui/statistics-overview.ui</file>
    <file>ui/statistics-plot-group.ui</file>
  </gresource>
</gresources>
