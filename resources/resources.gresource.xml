<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/a2644375/Minesweeper">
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
